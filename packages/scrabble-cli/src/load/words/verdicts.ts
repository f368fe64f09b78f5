import type { CommonOptions } from '../options.js';
import { loadTileSet } from '../tile-set.js';
import { loadHouseWords } from './house-words.js';
import { loadWords } from './load-words.js';
import { loadOffensive } from './offensive-words.js';

/** Whether a word may be played, and on whose say. */
export interface Verdict {
  readonly word: string;
  readonly valid: boolean;
  readonly by: 'list' | 'house';
}

/** Judges words by a list and the household's changes to it. */
export interface WordJudge {
  readonly listName: string;
  readonly hasHouseWords: boolean;
  isOffensive(word: string): boolean;
  verdictOn(text: string): Verdict;
}

export async function loadWordJudge(options: CommonOptions): Promise<WordJudge> {
  const words = await loadWords(options, await loadTileSet(options));
  const { lexicon } = words;
  const { added = [], banned = [] } = (await loadHouseWords(options, words)) ?? {};
  return {
    listName: lexicon.name,
    hasHouseWords: added.length + banned.length > 0,
    isOffensive: await loadOffensive(words),
    verdictOn(text) {
      const word = lexicon.normalize(text) ?? text.toUpperCase();
      if (banned.includes(word)) return { word, valid: false, by: 'house' };
      if (lexicon.has(word)) return { word, valid: true, by: 'list' };
      const valid = added.includes(word);
      return { word, valid, by: valid ? 'house' : 'list' };
    },
  };
}
