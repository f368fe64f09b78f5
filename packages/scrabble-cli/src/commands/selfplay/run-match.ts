import { setFlagsFromString } from 'node:v8';
import type { BotTeam } from '../../threads/bot-team.js';
import { startProgress } from '../../terminal/progress.js';
import type { WorkerPool } from '../../threads/worker-pool.js';
import { type Batch, createMatchPlayer, type Match } from './match.js';
import { addTallies, emptyTallies, type Tally } from './tally.js';

/** Long enough to make the messages cost nothing, and short enough to end together. */
const BATCH_MILLISECONDS = 100;

/** How much of a match to play, and where. */
export interface MatchRun {
  readonly games: number;
  readonly threads: number;
  /** This thread's team, which plays if there is no other: a second engine here would slow both. */
  readonly team: BotTeam;
}

async function openPlayers(
  match: Match,
  { threads, team }: MatchRun,
): Promise<WorkerPool<Batch, Tally[]>> {
  if (threads > 1) {
    const { openWorkerPool } = await import('../../threads/worker-pool.js');
    return openWorkerPool('selfplay', match, threads);
  }
  const play = createMatchPlayer(match, team);
  return { run: async (batch) => play(batch), close: async () => undefined };
}

/** Plays a match, showing its progress. The result does not depend on the threads. */
export async function runMatch(match: Match, run: MatchRun): Promise<Tally[]> {
  const { games, threads } = run;
  // A game's objects die young, and V8 would grow its heap by some 40 MB a thread for no gain.
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=10');
  const totals = emptyTallies(match.plan.seats.length);
  const players = await openPlayers(match, run);
  const progress = startProgress('Playing');
  let handedOut = 0;
  let finished = 0;
  const keepOneBusy = async (): Promise<void> => {
    for (let size = 1; handedOut < games;) {
      const batch = { first: handedOut, count: Math.min(size, games - handedOut) };
      handedOut += batch.count;
      const start = performance.now();
      addTallies(totals, await players.run(batch));
      size = performance.now() - start < BATCH_MILLISECONDS ? size * 2 : Math.ceil(size / 2);
      finished += batch.count;
      progress.update(finished / games, `${finished} of ${games} games`);
    }
  };
  try {
    await Promise.all(Array.from({ length: threads }, keepOneBusy));
  } finally {
    progress.finish();
    await players.close();
  }
  return totals;
}
