// Turns jobs into tasks. It loads no engine, so a page's main thread can do it.
import { ValueError } from '@tilerack/board-utils';
import type { AnalyzedTurn, GameAnalysis, TurnAnalysis } from '@tilerack/engine';
import { inLanes, unlessAborted, untilCancelled } from '../concurrency.js';
import type { MatchResult, MatchRun } from '../match/match.js';
import { runMatch } from '../match/run-match.js';
import type { AnalyseJob, AnalysisProgress, Computer, JobRun, MatchJob } from './jobs.js';
import type { Input, Output, RunTask, TaskName } from './tasks.js';

/** From this many games on, the engine's word table saves more time than it takes to build. */
const LONG_MATCH = 40;

/** Runs a task, and gives it up the moment that it is cancelled. */
type Ask = <Name extends TaskName>(
  name: Name,
  input: Input<Name>,
  signal: AbortSignal | undefined,
) => Promise<Output<Name>>;

/** By number, the turns that have been analysed for a job. */
type TurnsDone = Map<number, TurnAnalysis>;

/** Keeps the last job's turns, so that one which is cancelled and asked again goes on from there. */
function rememberLastAnalysis(): (job: AnalyseJob) => TurnsDone {
  let last: { key: string; turns: TurnsDone } | undefined;
  return ({ setup, events, iterations, seconds, seed }) => {
    // Against the clock, a second try may do better.
    if (seconds !== undefined) return new Map();
    const key = JSON.stringify([setup, events, iterations, seed]);
    if (last?.key !== key) last = { key, turns: new Map() };
    return last.turns;
  };
}

async function analyse(
  ask: Ask,
  threads: number,
  known: TurnsDone,
  { events, turn: only, costliestFirst, iterations, seconds, seed, ...job }: AnalyseJob,
  { signal, onProgress }: JobRun<AnalysisProgress>,
): Promise<GameAnalysis> {
  // A review offers no house word as a better move, and so spares the building of a list with them.
  const { houseWords } = job.setup;
  const setup = { ...job.setup, houseWords: houseWords && { ...houseWords, added: [] } };
  const options = { iterations, seconds, seed };
  let results: (AnalyzedTurn | undefined)[] = [];
  const work = async (): Promise<void> => {
    const table = await speedUp(ask, threads, { setup }, signal);
    const all = await ask('listTurns', { setup: job.setup, events }, signal);
    const turns = only === undefined ? all : all.filter(({ number }) => number === only);
    if (only !== undefined && turns.length === 0) {
      throw new ValueError(`There is no turn ${only}: the game has ${all.length}.`);
    }
    const queue = costliestFirst
      ? await ask('orderByCost', { setup, turns }, signal)
      : [...turns.keys()];
    results = turns.map(() => undefined);
    let done = 0;
    await inLanes(threads, signal, async (signal) => {
      while (queue.length > 0 && !signal.aborted) {
        const index = queue.shift()!;
        const turn = turns[index]!;
        const analysis =
          known.get(turn.number) ??
          (await ask('analyseTurn', { setup, table, turn, options }, signal));
        known.set(turn.number, analysis);
        results[index] = { ...turn, ...analysis };
        onProgress?.({ done: ++done, total: turns.length, turn: results[index] });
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

function match(ask: Ask, threads: number, job: MatchJob, run: MatchRun): Promise<MatchResult> {
  const { setup, levels, games } = job;
  const [isLong, keepsRecords] = [games >= LONG_MATCH, run.onGame !== undefined];
  return runMatch({ ...job, seats: levels.length, lanes: threads }, run, async () => {
    const table = isLong ? await speedUp(ask, threads, { setup, seat: 0 }, run.signal) : undefined;
    return (batch, signal) =>
      ask('games', { ...job, ...batch, table, isLong, keepsRecords }, signal);
  });
}

/** The computer whose tasks are run by `runTask`, on so many threads. */
export function dispatchJobs(runTask: RunTask, threads: number, close: () => void): Computer {
  const ask: Ask = async (name, input, signal) => {
    signal?.throwIfAborted();
    return unlessAborted(runTask(name, input, { signal }), signal);
  };
  const turnsDoneFor = rememberLastAnalysis();
  return {
    prepare: (job, run) => ask('prepare', job, run?.signal),
    move: (job, run) => ask('move', job, run?.signal),
    hints: (job, run) => ask('hints', job, run?.signal),
    legalMoves: (job, run) => ask('legalMoves', job, run?.signal),
    extra: (name, input, run) => ask('extra', { name, input }, run?.signal),
    infer: (job, run) => ask('infer', job, run?.signal),
    puzzle: (job, run) => ask('puzzle', job, run?.signal),
    friendlyReview: (job, run) => ask('friendlyReview', job, run?.signal),
    simulate: (job, run = {}) => runTask('simulate', { ...job, threads }, run),
    solve: (job, run = {}) => runTask('solve', { ...job, threads }, run),
    analyse: async (job, run = {}) => analyse(ask, threads, turnsDoneFor(job), job, run),
    match: (job, run = {}) => match(ask, threads, job, run),
    close,
  };
}
