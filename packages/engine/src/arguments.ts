// Refuses the arguments that several of the engine's functions take, each with its cause.
import { ValueError } from '@tilerack/board-utils';
import type { Move, SeatView, WordList } from '@tilerack/scrabble-utils';

/** A wrong value as a message shows it, so that the text "3" is not taken for the number. */
export function quoted(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

/** `Infinity` counts as a whole number where there is no upper limit. */
export function checkCount(what: string, value: number, least: number, most = Infinity): void {
  if (value >= least && value <= most && Math.floor(value) === value) return;
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  throw new ValueError(
    `The number of ${what} must be a whole number ${range}, not ${quoted(value)}.`,
  );
}

/** For a limit that may be left out, such as a time. */
export function checkLimit(name: string, value: number | undefined): void {
  if (value === undefined || (typeof value === 'number' && value >= 0)) return;
  throw new ValueError(`${name} must be 0 or more, not ${quoted(value)}.`);
}

export function checkSeed(seed: number): void {
  if (Number.isSafeInteger(seed)) return;
  throw new ValueError(`The seed must be a whole number, not ${quoted(seed)}.`);
}

export function checkAvoid(avoid: WordList | undefined): void {
  if (avoid === undefined || typeof (avoid as Partial<WordList> | null)?.has === 'function') return;
  throw new ValueError('avoid must have a `has(word)` method, as a Set of upper-case words has.');
}

export function checkEngine(engine: { readonly kernel: unknown } | undefined): void {
  if (engine?.kernel) return;
  throw new ValueError('An Engine is needed, such as `new Engine({ lexicon })` gives.');
}

export function checkView(view: SeatView): void {
  const { rules, board, rack, unseen } = (view as Partial<SeatView> | undefined) ?? {};
  if (!rules || !Array.isArray(board) || !rack || !unseen) {
    throw new ValueError('A view is needed, such as `game.view()` or `createView` gives.');
  }
  if (typeof rack !== 'object' || Array.isArray(rack)) {
    throw new ValueError("A view's rack counts its tiles, as in { A: 2, B: 1 }.");
  }
}

/** Only the move's form: where a play may lie is the referee's business. */
export function checkMove(move: Move): void {
  const { type, tiles } = (move as { type?: unknown; tiles?: unknown } | undefined) ?? {};
  if (type !== 'play' && type !== 'exchange' && type !== 'pass') {
    throw new ValueError(`A move's type is "play", "exchange" or "pass", not ${quoted(type)}.`);
  }
  if (type !== 'pass' && !Array.isArray(tiles)) {
    throw new ValueError(`A move's tiles are an array, such as ["Q", "I"], not ${quoted(tiles)}.`);
  }
}

/** A deep copy that nobody can change, of plain data that is both kept and handed out. */
export function frozenCopy<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  const copy = Array.isArray(data)
    ? data.map(frozenCopy)
    : Object.fromEntries(Object.entries(data).map(([key, value]) => [key, frozenCopy(value)]));
  return Object.freeze(copy) as Data;
}
