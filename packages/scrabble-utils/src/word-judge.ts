import type { PlayScore } from '@tilerack/scoring';
import { listOf, MoveError } from './move-error.js';
import type { Position } from './position.js';
import type { GameSetup } from './setup.js';
import { createLongTileCheck, type WordList } from './word-list.js';

/** Decides which words count in one game: the list, the house words and those allowed since. */
export interface WordJudge {
  /** Without a list every word is valid, and no challenge can be decided. */
  readonly hasList: boolean;
  /** Takes the word in upper case. */
  isWord(word: string, position: Position): boolean;
  unknownWords(play: PlayScore, position: Position): string[];
  /** The error for a play that is refused for these words. */
  refusal(play: PlayScore, unknownWords: readonly string[]): MoveError;
}

export function createWordJudge({ rules, houseWords }: GameSetup, list?: WordList): WordJudge {
  const usesLongTiles = createLongTileCheck(rules.tileSet);
  const added = new Set(houseWords?.added);
  const banned = new Set(houseWords?.banned);
  const isWord = (word: string, { allowedWords }: Position): boolean =>
    allowedWords.includes(word) ||
    (!banned.has(word) && (added.has(word) || (list?.has(word) ?? true)));

  return {
    hasList: list !== undefined,
    isWord,
    unknownWords({ words }, position) {
      const unknown = words.filter((word) => !usesLongTiles(word) || !isWord(word.word, position));
      return unknown.length > 0 ? [...new Set(unknown.map(({ word }) => word))] : [];
    },
    refusal({ words }, unknownWords) {
      const faulty = words.filter(({ word }) => unknownWords.includes(word));
      const misspelt = faulty.find((word) => !usesLongTiles(word));
      const message = misspelt
        ? `${misspelt.word} must use a long tile where there is one, not single letters.`
        : `${listOf(unknownWords)} ${unknownWords.length > 1 ? 'are' : 'is'} not in the word list.`;
      const squares = faulty.flatMap(({ tiles }) => tiles.map(({ row, col }) => ({ row, col })));
      return new MoveError('unknown-words', message, { words: unknownWords, squares });
    },
  };
}
