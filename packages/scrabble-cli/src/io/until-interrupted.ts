/**
 * Waits for work on other threads, or for Ctrl-C, after which the caller shows what it has.
 * A second Ctrl-C ends the program as usual.
 */
export async function untilInterrupted(work: Promise<unknown>): Promise<'done' | 'interrupted'> {
  let interrupt!: () => void;
  const interrupted = new Promise<'interrupted'>((resolve) => {
    interrupt = () => resolve('interrupted');
  });
  process.once('SIGINT', interrupt);
  try {
    return await Promise.race([work.then(() => 'done' as const), interrupted]);
  } finally {
    process.off('SIGINT', interrupt);
  }
}
