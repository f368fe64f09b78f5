import type { WordList } from '@tilerack/scrabble-utils';
import { isLetter, Tile, twinOf } from '../kernel/layouts.js';
import type { TileCodes } from '../kernel/tile-codes.js';

/** In a trie node, the slot that no letter uses holds what is known of the word that ends there. */
const enum Verdict {
  Unknown,
  Allowed,
  Avoided,
}

/** Tells which plays make a word of a list. Answers are kept in a trie, so a word is spelt out once. */
export class AvoidedWords {
  readonly #words: WordList;
  readonly #codes: TileCodes;
  #trie: Int32Array;
  #size: number;

  constructor(words: WordList, codes: TileCodes) {
    this.#words = words;
    this.#codes = codes;
    this.#trie = new Int32Array(1024 * codes.kinds);
    this.#size = codes.kinds;
  }

  /** Whether the tiles of `trial`, on the empty cells from `start` up to `end`, make one. */
  areMade(letters: Uint8Array, trial: Uint8Array, start: number, end: number): boolean {
    if (this.#isAvoided(letters, trial, 0, start, end)) return true;
    for (let cell = start; cell < end; cell++) {
      if (letters[cell] !== Tile.None) continue;
      const twin = twinOf(cell);
      let first = twin;
      while (isLetter(letters[first - 1]!)) first--;
      let past = twin + 1;
      while (isLetter(letters[past]!)) past++;
      if (past - first > 1 && this.#isAvoided(letters, trial, cell - twin, first, past))
        return true;
    }
    return false;
  }

  /** An empty cell's letter is `shift` further on in `trial`. */
  #isAvoided(
    letters: Uint8Array,
    trial: Uint8Array,
    shift: number,
    start: number,
    end: number,
  ): boolean {
    let node = 0;
    for (let cell = start; cell < end; cell++) {
      node = this.#child(node, letters[cell]! || trial[cell + shift]! & Tile.LetterMask);
    }
    if (this.#trie[node] === Verdict.Unknown) {
      let word = '';
      for (let cell = start; cell < end; cell++) {
        word += this.#codes.faces[letters[cell]! || trial[cell + shift]! & Tile.LetterMask]!;
      }
      this.#trie[node] = this.#words.has(word) ? Verdict.Avoided : Verdict.Allowed;
    }
    return this.#trie[node] === Verdict.Avoided;
  }

  #child(node: number, letter: number): number {
    const known = this.#trie[node + letter]!;
    if (known !== 0) return known;
    if (this.#size === this.#trie.length) {
      const larger = new Int32Array(2 * this.#size);
      larger.set(this.#trie);
      this.#trie = larger;
    }
    const child = (this.#trie[node + letter] = this.#size);
    this.#size += this.#codes.kinds;
    return child;
  }
}
