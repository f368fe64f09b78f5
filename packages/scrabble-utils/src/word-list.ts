import { type ReadonlyDictionary, isValidWord } from '@tilerack/dicts-utils';
import { createSpeller, letterOf, type ScoredWord, type TileSet } from '@tilerack/scoring';

/** What the referee asks about words. A `Set` of upper-case words will do, and so will a `Lexicon`. */
export interface WordList {
  /** Whether a word, given in upper case, is valid. */
  has(word: string): boolean;
}

/** A household's changes to the word list, in upper case. */
export interface HouseWords {
  /** Valid, whatever the list says. */
  readonly added: readonly string[];
  /** Not valid, whatever the list says. */
  readonly banned: readonly string[];
}

/**
 * Lets the referee use a simple dictionary, written in upper or in lower case.
 *
 * @example
 * ```ts
 * dictionaryWords({ 2: { q: ['qi'] } }).has('QI'); // => true
 * ```
 */
export function dictionaryWords(dictionary: ReadonlyDictionary): WordList {
  return {
    has: (word) => isValidWord(word, dictionary) || isValidWord(word.toLowerCase(), dictionary),
  };
}

/** Makes the test that a word uses its long tiles: C beside H does not spell CH. */
export function createLongTileCheck(tileSet: TileSet): (word: ScoredWord) => boolean {
  if (tileSet.tiles.every(({ tile }) => tile.length === 1)) return () => true;
  const spell = createSpeller(tileSet.tiles.map(({ tile }) => tile));
  return ({ word, tiles }) => {
    const spelt = spell(word);
    return spelt?.length === tiles.length && tiles.every((at, i) => letterOf(at.tile) === spelt[i]);
  };
}
