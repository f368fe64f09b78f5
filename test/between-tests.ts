import { setImmediate } from 'node:timers/promises';
import { afterAll, afterEach, vi } from 'vitest';

// Vitest fails a run whose worker reads no message for a minute, as with many blocking tests in a row.
afterEach(() => setImmediate());

// The worker goes on to another file.
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
