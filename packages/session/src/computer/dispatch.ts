// Turns jobs into tasks. It loads no engine, so a page's main thread can do it.
import { ValueError } from '@tilerack/board-utils';
import type { AnalyzedTurn, GameAnalysis } from '@tilerack/engine';
import type { AnalyseJob, Computer, JobCount, JobRun, MatchJob, MatchResult } from './jobs.js';
import {
  type Input,
  type Output,
  type RunTask,
  type Tally,
  type TaskName,
  unlessAborted,
  WIN_PARTS,
} from './tasks.js';

/** From this many games on, the engine's word table saves more time than it takes to build. */
const LONG_MATCH = 40;
/** Long enough to make the messages cost nothing, and short enough for threads to end together. */
const BATCH_MILLISECONDS = 100;

/** Runs a task, and gives it up the moment that it is cancelled. */
type Ask = <Name extends TaskName>(
  name: Name,
  input: Input<Name>,
  signal: AbortSignal | undefined,
) => Promise<Output<Name>>;

/** Runs a loop for each thread. If one fails, the others are cancelled. */
async function onEachThread(
  threads: number,
  signal: AbortSignal | undefined,
  loop: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  // One each: Node warns of a leak at a signal's eleventh listener.
  const controllers = Array.from({ length: threads }, () => new AbortController());
  try {
    await unlessAborted(Promise.all(controllers.map((each) => loop(each.signal))), signal);
  } finally {
    for (const controller of controllers) controller.abort();
  }
}

/** Cancelling is no failure for a job that gives what it has. */
async function untilCancelled(work: Promise<void>, signal: AbortSignal | undefined): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}

async function analyse(
  ask: Ask,
  threads: number,
  { events, turn: only, iterations, seconds, seed, ...job }: AnalyseJob,
  { signal, onProgress }: JobRun<JobCount>,
): Promise<GameAnalysis> {
  // A review offers no house word as a better move, and so spares the building of a list with them.
  const { houseWords } = job.setup;
  const setup = { ...job.setup, houseWords: houseWords && { ...houseWords, added: [] } };
  const options = { iterations, seconds, seed };
  const results: (AnalyzedTurn | undefined)[] = [];
  const work = async (): Promise<void> => {
    const table = await speedUp(ask, threads, { setup }, signal);
    const all = await ask('listTurns', { setup: job.setup, events }, signal);
    const turns = only === undefined ? all : all.filter(({ number }) => number === only);
    if (only !== undefined && turns.length === 0) {
      throw new ValueError(`There is no turn ${only}: the game has ${all.length}.`);
    }
    let done = 0;
    await onEachThread(threads, signal, async (signal) => {
      while (results.length < turns.length) {
        const index = results.push(undefined) - 1;
        const turn = turns[index]!;
        const analysis = await ask('analyseTurn', { setup, table, turn, options }, signal);
        results[index] = { ...turn, ...analysis };
        onProgress?.({ done: ++done, total: turns.length });
      }
    });
  };
  await untilCancelled(work(), signal);
  const unfinished = results.indexOf(undefined);
  const turns = results.slice(0, unfinished < 0 ? undefined : unfinished) as AnalyzedTurn[];
  return { turns, players: await ask('summarise', { turns, players: setup.players }, undefined) };
}

/** Has the word table built. Only several threads need it handed round, which takes a copy. */
async function speedUp(
  ask: Ask,
  threads: number,
  job: Input<'wordTable'>,
  signal: AbortSignal | undefined,
): Promise<Output<'wordTable'>> {
  if (threads > 1) return ask('wordTable', job, signal);
  await ask('prepare', { ...job, speedUp: true }, signal);
  return undefined;
}

async function match(
  ask: Ask,
  threads: number,
  job: MatchJob,
  { signal, onProgress }: JobRun<JobCount>,
): Promise<MatchResult> {
  const { setup, levels, games } = job;
  if (!Number.isSafeInteger(games) || games < 1) {
    throw new ValueError(`The number of games must be a whole number above 0, not ${games}.`);
  }
  const totals = levels.map((): Tally => ({ winParts: 0, points: 0, bingos: 0 }));
  const isLong = games >= LONG_MATCH;
  let start = performance.now();
  let handedOut = 0;
  let done = 0;
  const work = async (): Promise<void> => {
    const table = isLong ? await speedUp(ask, threads, { setup, seat: 0 }, signal) : undefined;
    start = performance.now();
    await onEachThread(threads, signal, async (signal) => {
      for (let size = 1; handedOut < games;) {
        const batch = { first: handedOut, count: Math.min(size, games - handedOut) };
        handedOut += batch.count;
        const before = performance.now();
        const tallies = await ask('games', { ...job, ...batch, table, isLong }, signal);
        size = performance.now() - before < BATCH_MILLISECONDS ? size * 2 : Math.ceil(size / 2);
        totals.forEach((total, player) => {
          total.winParts += tallies[player]!.winParts;
          total.points += tallies[player]!.points;
          total.bingos += tallies[player]!.bingos;
        });
        done += batch.count;
        onProgress?.({ done, total: games });
      }
    });
  };
  await untilCancelled(work(), signal);
  return {
    games: done,
    seconds: (performance.now() - start) / 1000,
    players: totals.map(({ winParts, ...rest }) => ({ wins: winParts / WIN_PARTS, ...rest })),
  };
}

/** The computer whose tasks are run by `runTask`, on so many threads. */
export function dispatchJobs(runTask: RunTask, threads: number, close: () => void): Computer {
  const ask: Ask = async (name, input, signal) => {
    signal?.throwIfAborted();
    return unlessAborted(runTask(name, input, { signal }), signal);
  };
  return {
    prepare: (job, run) => ask('prepare', job, run?.signal),
    move: (job, run) => ask('move', job, run?.signal),
    hints: (job, run) => ask('hints', job, run?.signal),
    infer: (job, run) => ask('infer', job, run?.signal),
    puzzle: (job, run) => ask('puzzle', job, run?.signal),
    friendlyReview: (job, run) => ask('friendlyReview', job, run?.signal),
    simulate: (job, run = {}) => runTask('simulate', { ...job, threads }, run),
    solve: (job, run = {}) => runTask('solve', { ...job, threads }, run),
    analyse: (job, run = {}) => analyse(ask, threads, job, run),
    match: (job, run = {}) => match(ask, threads, job, run),
    close,
  };
}
