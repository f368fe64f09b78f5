import { useEffect, useState } from 'preact/hooks';

/** How some loading stands. With neither a value nor an error, it is still going on. */
export interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: unknown;
  /** Loads it again. */
  retry(): void;
}

/** Loads something, and again when an input changes. The old value stays until the new one comes. */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Loaded<Value> {
  const [state, setState] = useState<{ value?: Value; error?: unknown }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    load(signal).then(
      (value) => signal.aborted || setState({ value }),
      (error: unknown) => signal.aborted || setState({ error }),
    );
    return () => controller.abort();
  }, [...inputs, tries]);
  return {
    ...state,
    retry() {
      setState(({ value }) => ({ value }));
      setTries((count) => count + 1);
    },
  };
}
