import { type EndgameLimits, rankEndgameMoves, solvePreEndgame } from '@tilerack/engine';
import type { Engines } from './engines.js';
import type { Solution, SolveJob } from './jobs.js';
import type { TaskContext } from './tasks.js';

const TABLE_MEGABYTES = 64;
const FIRST_NODES = 4096;

function nodesOf(solution: Solution): number {
  return Array.isArray(solution) ? solution[0]!.nodes : solution.nodes;
}

/** Searches a position with at most one tile in the bag. */
export async function solve(
  engines: Engines,
  { setup, view, top, seconds = Infinity }: SolveJob,
  { signal, stop, onProgress, pause, isCancelled }: TaskContext<'solve'>,
): Promise<Solution> {
  const engine = await engines.engine(setup);
  const search = (limits: EndgameLimits & { onProgress?: typeof onProgress }): Solution => {
    const options = { ...limits, tableMegabytes: TABLE_MEGABYTES, shouldStop: isCancelled };
    return view.bagSize === 1
      ? solvePreEndgame(engine, view, { ...options, candidates: top })
      : rankEndgameMoves(engine, view, { ...options, top: top ?? 1 });
  };
  if (stop || !signal) return search({ seconds, onProgress });

  // With no shared memory, a search hears nothing while it runs. So it is begun again and again,
  // each time with twice the positions, and listens in between.
  const deadline = performance.now() + 1000 * seconds;
  let best = search({ seconds, maxNodes: FIRST_NODES });
  for (let maxNodes = FIRST_NODES; nodesOf(best) >= maxNodes;) {
    onProgress?.(best);
    await pause();
    const left = (deadline - performance.now()) / 1000;
    if (left <= 0 || isCancelled()) break;
    maxNodes *= 2;
    const next = search({ seconds: left, maxNodes });
    if (nodesOf(next) >= nodesOf(best)) best = next;
  }
  return best;
}
