import { Inference, summarizePlayer, TurnAnalysisSearch } from '@tilerack/engine';
import type { Thinker } from '../table/thinker.js';
import { chooseMove, levelNamed, listLegalMoves, playGames } from './bots.js';
import type { ComputerPort } from './calls.js';
import { dispatchJobs } from './dispatch.js';
import { type ComputerOptions, Engines, sharedTable } from './engines.js';
import { runExtra } from './run-extra.js';
import { reviewKindly } from './friendly-review.js';
import { findHints } from './hints.js';
import type { Computer } from './jobs.js';
import { orderByCost, turnsToReview } from './turns-to-review.js';
import { Link } from './link.js';
import { setPuzzle } from './set-puzzle.js';
import { playOut, simulate } from './simulate.js';
import { helpProve, searchDraws, solve } from './solve.js';
import {
  type Input,
  type Output,
  type RunTask,
  runToTheEnd,
  type TaskContext,
  type TaskName,
} from './tasks.js';

const SLICE_MILLISECONDS = 25;
/** These have an answer to give even if they are cancelled before they begin. */
const BEST_SO_FAR: readonly TaskName[] = ['simulate', 'playouts', 'solve', 'draws'];

type TaskTable = {
  readonly [Name in TaskName]: (
    engines: Engines,
    input: Input<Name>,
    context: TaskContext<Name>,
    options: ComputerOptions,
  ) => Promise<Output<Name>>;
};

const TASKS: TaskTable = {
  move: chooseMove,
  hints: findHints,
  legalMoves: listLegalMoves,
  puzzle: setPuzzle,
  friendlyReview: reviewKindly,
  solve,
  draws: searchDraws,
  helpProve,
  simulate,
  playouts: playOut,
  games: playGames,
  extra: (engines, input, context, { extras = {} }) => runExtra(engines, extras, input, context),
  async prepare(engines, { setup, seat, level, speedUp }) {
    if (level !== undefined) levelNamed(level);
    await (speedUp ? engines.spedUp(setup, seat) : engines.engine(setup, seat));
  },
  wordTable: async (engines, { setup, seat }) => sharedTable(await engines.spedUp(setup, seat)),
  listTurns: async (engines, { setup, events }) =>
    turnsToReview({ setup, events }, await engines.lexicon(setup)),
  orderByCost: async (engines, { setup, turns }) => orderByCost(await engines.engine(setup), turns),
  summarise: async (_, { turns, players }) =>
    players.map((_, player) => summarizePlayer(turns, player)),
  async analyseTurn(engines, { setup, table, turn, options }, context) {
    const engine = await engines.spedUp(setup, undefined, table);
    const avoid = await engines.wordsToAvoid(setup, 'study');
    return runToTheEnd(new TurnAnalysisSearch(engine, turn, { ...options, avoid }), context);
  },
  async infer(engines, { setup, view, ...options }, context) {
    return runToTheEnd(new Inference(await engines.spedUp(setup), view, options), context);
  },
};

/** Lets the event loop turn once. A timer would do, but browsers slow those down. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Runs tasks on this thread. `checkOpen` is called before each slice, and throws to end the task. */
function createTaskRunner(
  tasks: Partial<TaskTable>,
  options: ComputerOptions,
  { delegate, checkOpen }: { delegate: RunTask; checkOpen?: () => void },
): RunTask {
  const engines = new Engines(options);
  return async (name, input, run) => {
    const { signal, stop } = run;
    let sliceEnd = 0;
    const pause = async (): Promise<void> => {
      if (performance.now() < sliceEnd) return;
      await nextTurn();
      checkOpen?.();
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    };
    const isCancelled = (): boolean =>
      signal?.aborted === true || (stop !== undefined && Atomics.load(stop, 0) === 1);
    // Its cancellation may be next in the queue.
    await pause();
    if (isCancelled() && !BEST_SO_FAR.includes(name)) throw new Error('The job was cancelled.');
    return tasks[name]!(engines, input, { ...run, delegate, pause, isCancelled }, options);
  };
}

/**
 * Makes a computer that thinks on this thread. Long jobs pause between slices.
 *
 * @example
 * ```ts
 * import { createView } from '@tilerack/scrabble-utils';
 * import * as english from '@tilerack/words-en';
 * const computer = createComputer({ words: () => english });
 * const view = createView({ racks: [[...'MUZJIKS']] });
 * const { moves } = await computer.simulate({ setup: { rules: view.rules }, view, iterations: 20 });
 * moves[0].score; // => 128
 * ```
 * @category The computer
 */
export function createComputer(options: ComputerOptions): Computer {
  let isClosed = false;
  const run: RunTask = createTaskRunner(TASKS, options, {
    delegate: (...task) => run(...task),
    checkOpen() {
      if (isClosed) throw new Error('The computer is closed.');
    },
  });
  return dispatchJobs(run, 1, () => (isClosed = true));
}

/** Only the jobs that a table has, so that a bundle leaves out the code of the others. */
export function createThinker(options: ComputerOptions): Thinker {
  const run: RunTask = createTaskRunner({ move: chooseMove, hints: findHints }, options, {
    delegate: (...task) => run(...task),
  });
  return {
    move: (job, wishes = {}) => run('move', job, wishes),
    hints: (job, wishes = {}) => run('hints', job, wishes),
  };
}

/**
 * Does the work of a computer that `connectComputer` made on another thread. Call it in a worker's
 * script, before any `await`, with `self` in a browser or `parentPort` in Node.
 *
 * @category The computer
 */
export function serveComputer(port: ComputerPort, options: ComputerOptions): void {
  const link: Link = new Link(
    port,
    createTaskRunner(TASKS, options, { delegate: (...task) => link.run(...task) }),
  );
}
