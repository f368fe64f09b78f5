// Threads prove an endgame together by all searching it, with one transposition table. A thread
// claims each move that it tries, and the others put that move off until last, by when its result
// is usually in the table (a simple form of ABDADA).
import { ValueError } from '@tilerack/board-utils';
import { quoted } from '../arguments.js';
import { tableBytes } from './transpositions.js';

/**
 * The memory in which threads share their work on one endgame. Post it to them as it is.
 *
 * @category Endgames
 */
export interface EndgameTable {
  /** The positions searched. */
  readonly entries: SharedArrayBuffer;
  /** The moves being searched. */
  readonly claims: SharedArrayBuffer;
}

export const TABLE_MEGABYTES = { own: 0.25, usual: 16, most: 1024 };
/** A thread holds one claim for each move of its line, so this many slots seldom clash. */
const CLAIM_SLOTS = 1 << 14;
const CLAIM_BYTES = CLAIM_SLOTS * Int32Array.BYTES_PER_ELEMENT;

/** How many bytes a table takes, given the megabytes that a caller asked for. */
export function bytesAskedFor(megabytes = TABLE_MEGABYTES.usual): number {
  if (!(megabytes > 0 && megabytes <= TABLE_MEGABYTES.most)) {
    throw new ValueError(
      `tableMegabytes must be above 0 and at most ${TABLE_MEGABYTES.most}, not ${quoted(megabytes)}.`,
    );
  }
  return tableBytes(megabytes);
}

/**
 * Makes a table for one question. Give it as `sharedTable` to an {@link EndgameSearch} on each
 * thread, with the same words, position and options. Take the result of one, and set `isHelper` on
 * the others. Proven values are those of a single thread, but of two moves that tie, either may
 * come first.
 *
 * @param megabytes - By default 16.
 * @throws `ValueError` unless the size is above 0 and at most 1,024.
 * @category Endgames
 * @example
 * ```ts
 * import { buildLexicon } from '@tilerack/lexicon';
 * import { createView } from '@tilerack/scrabble-utils';
 * const engine = new Engine({ lexicon: buildLexicon(['at', 'cat']) });
 * const start = createView({ racks: [[...'CAT']] });
 * const view = { ...start, unseen: { Q: 1 }, bagSize: 0, tileCounts: [3, 1] };
 * const search = new EndgameSearch(engine, view, { sharedTable: createEndgameTable() });
 * search.step(Infinity);
 * search.result[0].value; // => 30
 * ```
 */
export function createEndgameTable(megabytes?: number): EndgameTable {
  return {
    entries: new SharedArrayBuffer(bytesAskedFor(megabytes)),
    claims: new SharedArrayBuffer(CLAIM_BYTES),
  };
}

/** @throws `ValueError` unless {@link createEndgameTable} could have made it. */
export function checkEndgameTable(table: EndgameTable): void {
  const [bytes = 0, claimBytes] = [table.entries?.byteLength, table.claims?.byteLength];
  if (bytes !== tableBytes(bytes / 2 ** 20) || claimBytes !== CLAIM_BYTES)
    throw new ValueError('sharedTable must be a table that createEndgameTable made.');
}

/** The moves that threads are searching, by hashes. A clash or a race costs only some time. */
export class Claims {
  readonly #slots: Int32Array;

  constructor({ claims }: EndgameTable) {
    this.#slots = new Int32Array(claims);
  }

  has(claim: number): boolean {
    return this.#slots[claim & (CLAIM_SLOTS - 1)] === claim;
  }

  add(claim: number): void {
    this.#slots[claim & (CLAIM_SLOTS - 1)] = claim;
  }

  delete(claim: number): void {
    this.#slots[claim & (CLAIM_SLOTS - 1)] = 0;
  }
}
