import type { Language, TileSet } from '@tilerack/scoring';
import { alphabetOf, WordEncoder } from './alphabet.js';
import { LexiconError, requireOptions } from './errors.js';
import { buildGraph } from './graph-builder.js';
import { Lexicon } from './lexicon.js';
import { refuseTooManyWords } from './limits.js';
import { TileText } from './tile-text.js';

/**
 * What a word graph does not say about itself.
 *
 * @category Building from a list
 */
export interface LexiconOptions {
  /** The tiles that spell the words, or a built-in language. English by default. */
  readonly tileSet?: TileSet | Language;
  /** The list's name. `custom` by default. */
  readonly name?: string;
}

/**
 * How {@link buildLexicon} builds.
 *
 * @category Building from a list
 */
export interface BuildLexiconOptions extends LexiconOptions {
  /** `false` leaves out the GADDAG: a sixth of the size, for a list that generates no moves. */
  readonly gaddag?: boolean;
  /** Called as the build goes on, with a fraction that rises to 1. */
  readonly onProgress?: (fraction: number) => void;
}

export const DEFAULT_NAME = 'custom';

/**
 * Builds a minimised DAWG and GADDAG from words in any order and case. Entries that the tiles cannot
 * spell, or of one tile or more than 50, are left out; {@link parseWordList} counts them.
 *
 * @throws {@link LexiconError} if the words are one string, or are beyond {@link LEXICON_LIMITS}.
 * @category Building from a list
 * @example
 * ```ts
 * const lexicon = buildLexicon(['baño', 'canción', 'kilo'], { tileSet: 'es' });
 * [...lexicon.words()]; // => ['BAÑO', 'CANCION']
 * ```
 */
export function buildLexicon(words: Iterable<string>, options: BuildLexiconOptions = {}): Lexicon {
  // A string is an iterable of strings too, so the types let it through.
  if (typeof words === 'string' || !words?.[Symbol.iterator]) {
    throw new LexiconError(
      'not-a-list',
      'Give the words as an array. For the text of a list, use parseWordList(text).words.',
    );
  }
  requireOptions(options, ['tileSet', 'name', 'gaddag', 'onProgress']);
  const { tileSet, name = DEFAULT_NAME, gaddag = true, onProgress } = options;
  const alphabet = alphabetOf(tileSet);
  const encoder = new WordEncoder(alphabet);
  const text = new TileText();
  for (const word of words) {
    if (typeof word !== 'string')
      throw new LexiconError('not-a-list', 'Each word must be a string.');
    const length = encoder.encode(word);
    if (length > 0) text.add(encoder.tiles, length);
    refuseTooManyWords(text.wordCount);
  }
  const nodes = buildGraph(text, gaddag ? 'dawg+gaddag' : 'dawg', onProgress);
  return new Lexicon({ name, alphabet, nodes });
}
