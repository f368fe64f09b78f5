import {
  createEndgameTable,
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
/** An endgame that is proven within so long is not worth another thread's start. */
const ALONE_MILLISECONDS = 20;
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

/** Searches an endgame for what that adds to the shared table, until it is proven or cancelled. */
export async function helpProve(
  engines: Engines,
  { setup, view, top, include, sharedTable }: Input<'helpProve'>,
  { pause, isCancelled }: TaskContext<'helpProve'>,
): Promise<void> {
  const options = { top, include, sharedTable, isHelper: true, shouldStop: isCancelled };
  await runInSlices(new EndgameSearch(await engines.engine(setup), view, options), pause);
}

/** Searches a position with the bag empty. Where memory can be shared, other threads help. */
async function solveEndgame(
  engines: Engines,
  { threads, ...job }: Input<'solve'>,
  { delegate, onProgress, pause, isCancelled }: TaskContext<'solve'>,
): Promise<Solution> {
  const { setup, view, top, include, seconds } = job;
  const canShare = threads > 1 && typeof SharedArrayBuffer !== 'undefined';
  const sharedTable = canShare ? createEndgameTable(tableMegabytes) : undefined;
  const options = { seconds, top, include, tableMegabytes, sharedTable, onProgress };
  const engine = await engines.engine(setup);
  const search = new EndgameSearch(engine, view, { ...options, shouldStop: isCancelled });
  const ended = new AbortController();
  const callHelpers = (): void => {
    for (let helper = 1; sharedTable && helper < threads; helper++) {
      // The search does without a helper that fails.
      delegate('helpProve', { ...job, sharedTable }, { signal: ended.signal }).catch(
        () => undefined,
      );
    }
  };
  const timer = setTimeout(callHelpers, ALONE_MILLISECONDS);
  try {
    return await runInSlices(search, pause);
  } finally {
    clearTimeout(timer);
    ended.abort();
  }
}

function takeBatches(search: PreEndgameSearch): PreEndgameBatch[] {
  return Array.from({ length: BATCHES_AT_ONCE }, () => search.nextBatch() ?? []).flat();
}

/** Searches a position with at most six tiles in the bag. Other threads help with its draws. */
export async function solve(
  engines: Engines,
  job: Input<'solve'>,
  context: TaskContext<'solve'>,
): Promise<Solution> {
  const { setup, view, top, include, opponentTiles, threads, seconds = Infinity } = job;
  if (view.bagSize === 0) return solveEndgame(engines, job, context);
  const { signal, stop, delegate, onProgress, pause, isCancelled } = context;
  const engine = await engines.engine(setup);
  const deadline = performance.now() + 1000 * seconds;
  const options = { seconds, include, tableMegabytes, shouldStop: isCancelled, onProgress };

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
