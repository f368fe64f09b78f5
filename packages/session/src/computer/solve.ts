import {
  type DrawProgress,
  EndgameSearch,
  type PreEndgameBatch,
  PreEndgameBatchSearch,
  PreEndgameSearch,
} from '@tilerack/engine';
import type { Engines } from './engines.js';
import type { Solution } from './jobs.js';
import { type Input, runInSlices, STEP_MILLISECONDS, type TaskContext } from './tasks.js';

const tableMegabytes = 64;
/** Enough work for another thread to outlast one of the leading thread's slices. */
const BATCHES_AT_ONCE = 6;

/** Searches some batches of a pre-endgame. Cancelled or out of time, it gives what it has. */
export async function searchDraws(
  engines: Engines,
  { setup, batches, seconds }: Input<'draws'>,
  { pause, isCancelled }: TaskContext<'draws'>,
): Promise<DrawProgress[][]> {
  const deadline = performance.now() + 1000 * seconds;
  const engine = await engines.engine(setup);
  const shouldStop = (): boolean => isCancelled() || performance.now() >= deadline;
  const results: DrawProgress[][] = [];
  for (const batch of batches) {
    const search = new PreEndgameBatchSearch(engine, batch, { tableMegabytes, shouldStop });
    results.push(await runInSlices(search, pause));
  }
  return results;
}

function takeBatches(search: PreEndgameSearch): PreEndgameBatch[] {
  return Array.from({ length: BATCHES_AT_ONCE }, () => search.nextBatch() ?? []).flat();
}

/** Searches a position with at most six tiles in the bag. Other threads help with its draws. */
export async function solve(
  engines: Engines,
  { setup, view, top, include, opponentTiles, threads, seconds = Infinity }: Input<'solve'>,
  { signal, stop, delegate, onProgress, pause, isCancelled }: TaskContext<'solve'>,
): Promise<Solution> {
  const engine = await engines.engine(setup);
  const deadline = performance.now() + 1000 * seconds;
  const options = { seconds, include, tableMegabytes, shouldStop: isCancelled, onProgress };
  if (view.bagSize === 0)
    return runInSlices(new EndgameSearch(engine, view, { ...options, top }), pause);

  const search = new PreEndgameSearch(engine, view, { ...options, opponentTiles, candidates: top });
  const away = new Set<Promise<void>>();
  const sendAway = (batches: PreEndgameBatch[]): void => {
    const input = { setup, batches, seconds: (deadline - performance.now()) / 1000 };
    const trip = delegate('draws', input, stop ? { stop } : { signal }).then((results) => {
      batches.forEach((batch, index) => search.record(batch, results[index]!));
      away.delete(trip);
    });
    // A trip that fails stays in the set, and fails the job when it is waited for.
    trip.catch(() => undefined);
    away.add(trip);
  };
  for (search.step(STEP_MILLISECONDS); !search.isDone; search.step(STEP_MILLISECONDS)) {
    while (away.size < threads - 1) {
      const batches = takeBatches(search);
      if (batches.length === 0) break;
      sendAway(batches);
    }
    await (search.isWaiting && away.size > 0 ? Promise.race(away) : pause());
  }
  return search.result;
}
