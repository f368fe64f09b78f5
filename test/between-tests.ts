import { setImmediate } from 'node:timers/promises';
import { afterEach } from 'vitest';

// Vitest fails a run whose worker reads no message for a minute, as with many blocking tests in a row.
afterEach(() => setImmediate());
