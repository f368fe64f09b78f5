import { ValueError } from '@tilerack/board-utils';
import { NotationError } from './notation-error.js';

/** The largest texts that are read. Longer ones are refused at once. */
export const FILE_LIMITS = {
  /** Characters in a GCG. */
  gcg: 1_000_000,
  /** Characters in a saved game. */
  save: 16_000_000,
  /** Characters in a rules, layout or tile-set file. */
  rules: 100_000,
  /** Events and pragmas in a GCG. */
  gcgEntries: 10_000,
  /** Events in a saved game. */
  saveEvents: 50_000,
} as const;

/** The text without a byte order mark. `kind` is as in "a GCG". */
export function checkedText(text: string, kind: string, limit: number): string {
  if (text.length > limit) {
    throw new NotationError(`The limit for ${kind} is ${limit.toLocaleString('en')} characters.`);
  }
  if (text.trim() === '') throw new NotationError(`It is empty, so it is not ${kind}.`);
  return text.replace(/^\uFEFF/, '');
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\n|\r/);
}

/** Runs `read`, and turns its complaint into a `NotationError` that begins with the place. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    throw new NotationError(place ? `${place}: ${error.message}` : error.message, { cause: error });
  }
}
