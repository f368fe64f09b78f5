import { ValueError } from '@tilerack/board-utils';
import type { ComputerPort } from './calls.js';
import { dispatchJobs } from './dispatch.js';
import type { Computer } from './jobs.js';
import { Link } from './link.js';
import type { RunTask } from './tasks.js';

/**
 * A worker of Node's or of a browser's, whose script calls `serveComputer` or `serveTable`.
 *
 * @category The computer
 */
export interface ComputerWorker extends ComputerPort {
  /** Ends its thread. */
  terminate(): unknown;
}

/** A day. A timer fires at once if it is set for much longer. */
const MOST_IDLE_SECONDS = 86_400;

export function onCrash(worker: ComputerWorker, listener: (cause: Error) => void): void {
  const report = (cause: string): void =>
    listener(new Error(`A worker thread stopped: ${cause.replace(/\.$/, '')}.`));
  // A browser's event has no message if the script could not be fetched.
  const hearError = (error: unknown): void =>
    report((error as Partial<Error> | undefined)?.message ?? 'its script did not run');
  if (!worker.on) return worker.addEventListener!('error', hearError);
  worker.on('error', hearError);
  worker.on('exit', (code) => report(`it exited with ${String(code)}`));
}

/**
 * Makes a computer that thinks on workers, and loads no engine on this thread. Each task goes to
 * the worker with the fewest; simulations, analyses and matches use them all. If a worker crashes,
 * its jobs are rejected with the cause, and a new one is started for the next job.
 *
 * @param startWorker - Such as `() => new Worker(url)`.
 * @param threads - How many workers to keep.
 * @param idleSeconds - Ends the workers once they have had nothing to do for so long, which frees
 * their memory. The next job starts new ones. By default they stay.
 * @category The computer
 */
export function connectComputer(
  startWorker: () => ComputerWorker,
  threads = 1,
  idleSeconds?: number,
): Computer {
  if (!Number.isInteger(threads) || threads < 1) {
    throw new ValueError(`The number of threads must be a whole number above 0, not ${threads}.`);
  }
  if (idleSeconds !== undefined && !(idleSeconds >= 0 && idleSeconds <= MOST_IDLE_SECONDS)) {
    throw new ValueError(`idleSeconds must be from 0 to ${MOST_IDLE_SECONDS}, not ${idleSeconds}.`);
  }
  const workers = new Map<Link, ComputerWorker>();
  let closed: Error | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  const dismiss = (link: Link, cause: Error): void => {
    const worker = workers.get(link);
    workers.delete(link);
    link.abandon(cause);
    void worker?.terminate();
  };
  const fillUp = (): void => {
    while (workers.size < threads) {
      const worker = startWorker();
      const link = new Link(worker, runTask);
      workers.set(link, worker);
      onCrash(worker, (cause) => dismiss(link, cause));
    }
  };
  const restIfIdle = (): void => {
    if ([...workers.keys()].some(({ load }) => load > 0)) return;
    for (const link of workers.keys()) dismiss(link, new Error('The worker was idle.'));
  };
  const restLater = (): void => {
    clearTimeout(idleTimer);
    if (idleSeconds !== undefined && !closed)
      idleTimer = setTimeout(restIfIdle, 1000 * idleSeconds);
  };
  const runTask: RunTask = async (name, input, run) => {
    if (closed) throw closed;
    fillUp();
    const idlest = [...workers.keys()].reduce((a, b) => (b.load < a.load ? b : a));
    return idlest.run(name, input, run).finally(restLater);
  };

  fillUp();
  restLater();
  return dispatchJobs(runTask, threads, () => {
    closed = new Error('The computer is closed.');
    clearTimeout(idleTimer);
    for (const link of workers.keys()) dismiss(link, closed);
  });
}
