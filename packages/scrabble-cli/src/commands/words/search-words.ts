import {
  findHooks,
  probabilityRanks,
  searchWords,
  sortByProbability,
  wordDraw,
  type WordQuery,
} from '@tilerack/lexicon';
import { BLANK, type TileSet, tileValue } from '@tilerack/scoring';
import { UserError } from '../../files/errors.js';
import { print, printJson, warn } from '../../terminal/output.js';
import { counted } from '../../terminal/phrases.js';
import type { CommonOptions } from '../../load/options.js';
import { loadTileSet } from '../../load/tile-set.js';
import { loadWords } from '../../load/words/load-words.js';
import { loadOffensive } from '../../load/words/offensive-words.js';
import type { Words } from '../../load/words/words.js';
import { type Answer, formatAnswers, formatStem } from './format-answers.js';

export interface WordsOptions extends CommonOptions, WordQuery {
  readonly stem?: string;
  readonly sort?: 'probability' | 'alphabetical';
  readonly from?: number;
  readonly limit?: number;
  readonly details?: boolean;
}

/** More answers than this are skimmed and not studied, so a terminal gets details only if it asks. */
const MOST_DETAILED = 1000;

function queryOf(options: WordsOptions): WordQuery {
  const { stem, build, pattern, hooks, length, include, exclude } = options;
  if (stem !== undefined && /[?*._]|^\s*$/.test(stem)) {
    throw new UserError('A stem is letters alone: --stem adds the one blank itself.');
  }
  const anagram = stem === undefined ? options.anagram : `${stem} ${BLANK}`;
  const query = { anagram, build, pattern, hooks, length, include, exclude };
  if (options.sort || Object.values(query).some((each) => each !== undefined)) return query;
  throw new UserError(
    'Say what to find: --anagram, --build, --stem, --pattern, --hooks, --length, --include or --exclude.',
  );
}

export function findAnswers(options: WordsOptions, { lexicon }: Words, tileSet: TileSet): Answer[] {
  const { sort, build, from = 1, limit = Infinity } = options;
  const valueOf = (tiles: readonly string[]): number =>
    tiles.reduce((sum, tile) => sum + tileValue(tile, tileSet), 0);
  const found = searchWords(lexicon, queryOf(options));
  if (build !== undefined && !sort) found.sort((a, b) => b.tiles.length - a.tiles.length);
  if (found.length === 0 && !options.json) warn('No word matches.');
  if (found.length > 0 && from > found.length) {
    warn(`--from ${from} is past the end: the search finds ${counted(found.length, 'word')}.`);
  }
  return (sort === 'probability' ? sortByProbability(found, tileSet) : found)
    .slice(from - 1, from - 1 + limit)
    .map(({ word, tiles, blanks, ...draw }) => {
      const score = valueOf(tiles) - valueOf(blanks);
      return { word, length: tiles.length, score, blanks, ...draw };
    });
}

async function withDetails(answers: Answer[], words: Words, tileSet: TileSet): Promise<Answer[]> {
  const { loadMeanings } = await import('../../load/words/meanings.js');
  const define = await loadMeanings(words);
  const rankOf = probabilityRanks(words.lexicon, tileSet);
  return answers.map((answer) => ({
    ...answer,
    ...wordDraw(answer.word, tileSet),
    rank: rankOf(answer.word),
    hooks: findHooks(words.lexicon, answer.word),
    meaning: define(answer.word) ?? null,
  }));
}

/** `scrabble words`. */
export async function listWords(options: WordsOptions): Promise<void> {
  queryOf(options);
  const tileSet = await loadTileSet(options);
  const words = await loadWords(options, tileSet);
  const isOffensive = await loadOffensive(words);
  const plain = findAnswers(options, words, tileSet).map((answer) =>
    isOffensive(answer.word) ? { ...answer, offensive: true } : answer,
  );
  const isStem = options.stem !== undefined;
  const isRead = process.stdout.isTTY && !options.json && !isStem && plain.length <= MOST_DETAILED;
  const answers = (options.details ?? isRead) ? await withDetails(plain, words, tileSet) : plain;
  if (options.json) return printJson(answers);
  if (answers.length === 0) return;
  print(isStem ? formatStem(answers, words.lexicon.alphabet) : formatAnswers(answers));
}
