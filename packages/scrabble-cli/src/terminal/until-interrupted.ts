/** npx passes on a Ctrl-C that the terminal has already sent, so one press can arrive twice. */
const ECHO_MILLISECONDS = 500;

/**
 * Waits for work on other threads, or for Ctrl-C, after which the caller shows what it has.
 * A second Ctrl-C ends the program as usual.
 */
export async function untilInterrupted(work: Promise<unknown>): Promise<'done' | 'interrupted'> {
  let interrupt!: () => void;
  const interrupted = new Promise<'interrupted'>((resolve) => {
    interrupt = () => resolve('interrupted');
  });
  const stopListening = (): void => void process.off('SIGINT', interrupt);
  process.on('SIGINT', interrupt);
  let outcome: 'done' | 'interrupted' | undefined;
  try {
    return (outcome = await Promise.race([work.then(() => 'done' as const), interrupted]));
  } finally {
    if (outcome === 'interrupted') setTimeout(stopListening, ECHO_MILLISECONDS).unref();
    else stopListening();
  }
}

/** Runs a search that Ctrl-C cancels, and waits for what it has found by then. */
export async function cancelOnCtrlC<T>(
  search: (signal: AbortSignal) => Promise<T>,
): Promise<{ result: T; interrupted: boolean }> {
  const controller = new AbortController();
  const work = search(controller.signal);
  const interrupted = (await untilInterrupted(work)) === 'interrupted';
  if (interrupted) controller.abort();
  return { result: await work, interrupted };
}
