import { BroadcastChannel } from 'node:worker_threads';
import { formatMove } from '@tilerack/notation';
import { UserError } from '../../files/errors.js';
import { percent, signed } from '../../terminal/figures.js';
import { startProgress } from '../../terminal/progress.js';
import { untilInterrupted } from '../../terminal/until-interrupted.js';
import { openWorkerPool } from '../../threads/worker-pool.js';
import type { Answer, EndgameJob, Solution, WatchedJob } from './job.js';

const CHANNEL = 'endgame';
const TICK_MILLISECONDS = 100;

function describeLeader(solution: Solution): string {
  if (Array.isArray(solution)) {
    const { line, value, depth } = solution[0]!;
    return `${formatMove(line[0]!)} leads with ${signed(value)} at depth ${depth}`;
  }
  const { move, winChance } = solution.moves[0]!;
  return `${formatMove(move)} leads with ${percent(winChance)}%`;
}

/** Solves a position on a worker, showing its progress. Ctrl-C ends the search with what it has. */
export async function watchJob(
  job: EndgameJob,
): Promise<{ solution: Solution; interrupted: boolean }> {
  const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const pool = openWorkerPool<WatchedJob, Answer>('endgame', undefined, 1);
  const channel = new BroadcastChannel(CHANNEL);
  const progress = startProgress('Solving');
  const start = performance.now();
  let leader: string | undefined;
  channel.onmessage = (event) => (leader = describeLeader((event as { data: Solution }).data));
  const ticker = setInterval(() => {
    const fraction = Math.min(1, (performance.now() - start) / 1000 / job.seconds);
    if (leader) progress.update(fraction, `of ${job.seconds} s: ${leader}`);
  }, TICK_MILLISECONDS);
  try {
    const work = pool.run({ ...job, channel: CHANNEL, stop });
    const interrupted = (await untilInterrupted(work)) === 'interrupted';
    Atomics.store(stop, 0, 1);
    const answer = await work;
    if ('refusal' in answer) throw new UserError(answer.refusal);
    return { solution: answer, interrupted };
  } finally {
    clearInterval(ticker);
    progress.finish();
    channel.close();
    await pool.close();
  }
}
