import type { Lexicon } from '@tilerack/lexicon';
import { type RuleSet, seededRandom } from '@tilerack/scrabble-utils';
import { Node, Tile } from './layouts.js';

/** An entry of the table is this many numbers in a row. */
export const enum Entry {
  /** The hash with its lowest bit set, so that 0 marks a free entry. */
  Key,
  /** Where in `words` its anagrams start; 0 for none. */
  Words,
  /** Folded: the letters that make it a word when added. */
  OneAway,
  /** Folded: the letters that do so together with a second. */
  TwoAway,
  Count,
}

/**
 * Words by their multiset of letters. It is plain data on shared memory where there is any, so
 * posting it to a worker copies nothing. Its layout is private, and may change.
 *
 * @category Moves
 */
export interface WordTable {
  /** Tells whether it was built for a given word list and rules. */
  readonly purpose: string;
  /** An open-addressed hash table. */
  readonly entries: Int32Array;
  /** Runs of anagrams: each is a length and its letters, and a 0 ends the run. */
  readonly words: Uint8Array;
  /** Two bits for each word's hash, which answer most misses without a look at the entries. */
  readonly filter: Int32Array;
  /** The same for each word less one letter, however long it is. */
  readonly nearFilter: Int32Array;
}

/**
 * A multiset's hash is the sum of its letters' numbers here. Two multisets may share a hash and so
 * an entry; that only adds candidates, as each word is checked tile by tile before it is played.
 */
export const LETTER_HASHES = /* @__PURE__ */ Int32Array.from(
  { length: Tile.LetterMask + 1 },
  (_, letter) => (letter === Tile.None ? 0 : seededRandom(letter)() * 2 ** 32),
);

/** Where the search for a hash's entry starts. */
export function homeOf(entries: Int32Array, hash: number): number {
  return (hash << 1) & (entries.length - Entry.Count);
}

/** The index of a hash's entry, or of the free one where it would go, which is all zeros. */
export function findEntry(entries: Int32Array, hash: number): number {
  const mask = entries.length - Entry.Count;
  const key = hash | 1;
  for (let at = homeOf(entries, hash); ; at = (at + Entry.Count) & mask) {
    const held = entries[at]!;
    if (held === key || held === 0) return at;
  }
}

/** A hash's two bits lie in one word of a filter, so that a test is one read. */
function filterBits(hash: number): number {
  return (1 << (hash >> 22)) | (1 << (hash >> 27));
}

/** False only if the hash was never added. */
export function mayHold(filter: Int32Array, hash: number): boolean {
  return (~filter[hash & (filter.length - 1)]! & filterBits(hash)) === 0;
}

function addToFilter(filter: Int32Array, hash: number): void {
  filter[hash & (filter.length - 1)]! |= filterBits(hash);
}

/** At least 8 bits a key, and no more than will do, as the point is to stay in the cache. */
function createFilter(keys: number): Int32Array {
  return new Int32Array(allocate(2 ** Math.ceil(Math.log2(keys + 4))));
}

function allocate(bytes: number): ArrayBufferLike {
  return typeof SharedArrayBuffer === 'function'
    ? new SharedArrayBuffer(bytes)
    : new ArrayBuffer(bytes);
}

function longestWord({ layout }: RuleSet): number {
  return Math.max(layout.rows.length, layout.rows[0]!.length);
}

export function purposeOf(lexicon: Lexicon, rules: RuleSet): string {
  return `${lexicon.fingerprint} ${longestWord(rules)} ${rules.rackSize}`;
}

type Visit = (letters: Uint8Array, length: number, hash: number) => void;

function forEachWord({ nodes }: Lexicon, longest: number, visit: Visit): void {
  const letters = new Uint8Array(longest);
  const walk = (first: number, depth: number, prefixHash: number): void => {
    for (let at = first, node = 0; (node & Node.LastSibling) === 0; at++) {
      node = nodes[at]! | 0;
      const hash = (prefixHash + LETTER_HASHES[(letters[depth] = node >>> Node.TileShift)]!) | 0;
      if (node & Node.Accepts && depth > 0) visit(letters, depth + 1, hash);
      if (node & Node.ChildMask && depth + 1 < longest)
        walk(node & Node.ChildMask, depth + 1, hash);
    }
  };
  const root = nodes[Node.DawgRoot]! & Node.ChildMask;
  if (root !== 0) walk(root, 0, 0);
}

/** The entries while they are being added. */
class GrowingEntries {
  data: Int32Array;
  #used = 0;

  constructor(expected: number) {
    this.data = new Int32Array(
      allocate(4 * Entry.Count * 2 ** Math.ceil(Math.log2(expected + 16))),
    );
  }

  /** The index of a hash's entry, made if need be. It holds until the next call. */
  claim(hash: number): number {
    const at = findEntry(this.data, hash);
    if (this.data[at] !== 0) return at;
    if (this.#used * Entry.Count > 0.6 * this.data.length) {
      this.#grow();
      return this.claim(hash);
    }
    this.#used++;
    this.data[at] = hash | 1;
    return at;
  }

  #grow(): void {
    const old = this.data;
    this.data = new Int32Array(allocate(2 * old.byteLength));
    for (let from = 0; from < old.length; from += Entry.Count) {
      if (old[from] === 0) continue;
      const to = findEntry(this.data, old[from]!);
      for (let field = 0; field < Entry.Count; field++) this.data[to + field] = old[from + field]!;
    }
  }
}

/** Notes what a word lacks when one or two of its letters are taken away. */
function addNearMisses(
  entries: GrowingEntries,
  letters: Uint8Array,
  length: number,
  hash: number,
): void {
  for (let i = 0; i < length; i++) {
    const lessOne = (hash - LETTER_HASHES[letters[i]!]!) | 0;
    const one = entries.claim(lessOne);
    entries.data[one + Entry.OneAway]! |= 1 << letters[i]!;
    for (let j = 0; j < i; j++) {
      const two = entries.claim((lessOne - LETTER_HASHES[letters[j]!]!) | 0);
      entries.data[two + Entry.TwoAway]! |= (1 << letters[i]!) | (1 << letters[j]!);
    }
  }
}

/** Near misses are kept for words of up to a rack and one tile; longer ones are found by trial. */
export function buildWordTable(lexicon: Lexicon, rules: RuleSet): WordTable {
  const longest = longestWord(rules);
  const growing = new GrowingEntries(3 * lexicon.size);
  const filter = createFilter(lexicon.size);
  const nearFilter = createFilter(5 * lexicon.size);
  forEachWord(lexicon, longest, (letters, length, hash) => {
    addToFilter(filter, hash);
    for (let i = 0; i < length; i++)
      addToFilter(nearFilter, (hash - LETTER_HASHES[letters[i]!]!) | 0);
    const at = growing.claim(hash);
    growing.data[at + Entry.Words]! += length + 1;
    if (length <= rules.rackSize + 1) addNearMisses(growing, letters, length, hash);
  });

  // Turn each run's size into its end, then fill the runs backwards.
  const entries = growing.data;
  let size = 1;
  for (let at = Entry.Words; at < entries.length; at += Entry.Count) {
    if (entries[at] === 0) continue;
    entries[at]! += size;
    size = entries[at]! + 1;
  }
  const words = new Uint8Array(allocate(size));
  forEachWord(lexicon, longest, (letters, length, hash) => {
    const start = (entries[findEntry(entries, hash) + Entry.Words]! -= length + 1);
    words[start] = length;
    for (let i = 0; i < length; i++) words[start + 1 + i] = letters[i]!;
  });
  return { purpose: purposeOf(lexicon, rules), entries, words, filter, nearFilter };
}
