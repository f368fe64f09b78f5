import type { WordList } from '@tilerack/scrabble-utils';
import type { Temperament } from './temperaments.js';

/** Where no graded list says how common a word is, the share of the words of each length known. */
const UNGRADED_SHARE = [1, 1, 1, 0.9, 0.8, 0.7, 0.6, 0.5];

/** A number from 0 to 1 that is fixed for a word, so that a bot knows it always or never. */
function lotOf(word: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < word.length; i++) hash = Math.imul(hash ^ word.charCodeAt(i), 0x01000193);
  return (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/**
 * The words that a person of some level knows, of those that are valid.
 *
 * @param commonWords - Everyday words in growing tiers; it may be empty.
 */
export function createVocabulary(level: Temperament, commonWords: readonly WordList[]): WordList {
  const everyday = commonWords[Math.round(level.reading * (commonWords.length - 1))];
  return {
    has: (word) => {
      const lot = lotOf(word);
      if (lot < (level.gameWords[word.length] ?? level.gameWords.at(-1)!)) return true;
      if (everyday) return everyday.has(word);
      return lot < level.ungraded * (UNGRADED_SHARE[word.length] ?? UNGRADED_SHARE.at(-1)!);
    },
  };
}
