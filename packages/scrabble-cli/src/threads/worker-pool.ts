/** Threads that answer tasks. */
export interface WorkerPool<Task, Result> {
  /** Runs a task on the next free thread. If any thread crashes, it rejects. */
  run(task: Task): Promise<Result>;
  /** Stops the threads, busy or not. */
  close(): Promise<void>;
}

/**
 * Starts threads on `src/threads/workers/NAME.ts`, whose default export answers a task.
 *
 * @param setup - Copied once to each thread, where it is `Tinypool.workerData`.
 * @param folder - Where the built workers are; by default beside `dist/main.js`.
 */
export function openWorkerPool<Task, Result>(
  name: string,
  setup: unknown,
  threads: number,
  folder = new URL('workers/', import.meta.url),
): WorkerPool<Task, Result> {
  const waiting = new Set<(error: Error) => void>();
  let crash: Error | undefined;
  const fail = (cause: string): void => {
    crash ??= new Error(`A worker thread stopped: ${cause}.`);
    for (const reject of waiting) reject(crash);
  };
  const opening = import('tinypool').then(({ Tinypool }) => {
    const pool = new Tinypool({
      filename: new URL(`${name}.js`, folder).href,
      workerData: setup,
      minThreads: threads,
      maxThreads: threads,
    });
    pool.on('error', (error: Error) => fail(error.message));
    for (const thread of pool.threads) {
      // The pool would wait for ever for a thread that exits. One that throws exits next, and the
      // cause must be heard first.
      thread.on('error', (error: Error) => fail(error.message));
      thread.on('exit', (code) => fail(`it exited with ${code}`));
    }
    return pool;
  });
  return {
    run: (task) =>
      new Promise((resolve, reject) => {
        if (crash) return reject(crash);
        waiting.add(reject);
        void opening
          .then((pool) => pool.run(task))
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    async close() {
      const pool = await opening;
      // The pool's own ending waits for each thread's exit, which a crashed one has already made.
      if (crash) await Promise.all(pool.threads.map((thread) => thread.terminate()));
      else await pool.destroy();
    },
  };
}
