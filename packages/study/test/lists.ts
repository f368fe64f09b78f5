import { buildLexicon } from '@tilerack/lexicon';
import { type Language, TILE_SETS } from '@tilerack/scoring';
import { Cardbox, cardsFromWords, type StudyList } from '../src/index.js';

export const DAY = 86_400_000;
export const START = Date.UTC(2026, 0, 5, 12);

export const listOf = (words: string, language: Language = 'en'): StudyList => ({
  lexicon: buildLexicon(words.split(' '), { tileSet: language }),
  tileSet: TILE_SETS[language],
  language,
});

export const LIST = listOf('act at bat cat cats ate dog god qi scat zax');

export function boxOf(words: string, list = LIST): Cardbox {
  const box = new Cardbox();
  box.add(cardsFromWords(words.split(' '), 'anagram', list).cards, START);
  return box;
}
