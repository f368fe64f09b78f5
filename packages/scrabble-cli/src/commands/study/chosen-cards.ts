import { parseWordList } from '@tilerack/lexicon';
import {
  type CardKind,
  cardsFromWords,
  type NewCard,
  withoutZyzzyvaColumns,
} from '@tilerack/study';
import { UserError, withFileName } from '../../files/errors.js';
import { fileName, MIB, readUserText } from '../../files/read-file.js';
import { warn } from '../../terminal/output.js';
import { counted } from '../../terminal/phrases.js';
import { findAnswers, type WordsOptions } from '../words/search-words.js';
import type { ListInUse } from './study-list.js';

/** The options that choose cards. */
export interface CardOptions extends WordsOptions {
  readonly kind?: CardKind;
  readonly shuffle?: boolean;
}

const LIST = { what: 'list', maxBytes: 64 * MIB };
const MOST_NAMED = 5;
const SEARCH = /^(anagram|build|stem|pattern|hooks|length|include|exclude|sort)$/;

export const hasSearch = (options: CardOptions): boolean =>
  Object.keys(options).some((name) => SEARCH.test(name));

async function wordsIn(path: string, { tileSet }: ListInUse): Promise<string[]> {
  const text = withoutZyzzyvaColumns(await readUserText(path, LIST));
  const onRemark = (remark: string): void => warn(`${fileName(path)}: ${remark}`);
  const list = withFileName(fileName(path), () => parseWordList(text, tileSet, { onRemark }));
  if (list.leftOut > 0) onRemark(`left out ${counted(list.leftOut, 'line')} with no word.`);
  return list.words;
}

async function chosenWords(
  files: readonly string[],
  options: CardOptions,
  list: ListInUse,
): Promise<string[]> {
  if (hasSearch(options) === files.length > 0) {
    throw new UserError('Say which words: a search such as --length 7, or else a list FILE.');
  }
  if (files.length === 0) {
    return findAnswers(options, list.words, list.tileSet).map(({ word }) => word);
  }
  const { from = 1, limit = Infinity } = options;
  const lists = await Promise.all(files.map((path) => wordsIn(path, list)));
  return lists.flat().slice(from - 1, from - 1 + limit);
}

async function shuffled(words: string[], seed = Date.now()): Promise<string[]> {
  const { seededRandom, shuffleTiles } = await import('@tilerack/scrabble-utils');
  return shuffleTiles(words, seededRandom(seed));
}

/** The cards for a search, or for list files. */
export async function chosenCards(
  files: readonly string[],
  options: CardOptions,
  list: ListInUse,
): Promise<NewCard[]> {
  const found = await chosenWords(files, options, list);
  const words = options.shuffle ? await shuffled(found, options.seed) : found;
  const { cards, leftOut } = cardsFromWords(words, options.kind ?? 'anagram', list);
  const lacking = leftOut.filter((word) => !list.lexicon.has(word));
  if (lacking.length > 0) {
    const named = lacking.slice(0, MOST_NAMED).join(' ') + (lacking[MOST_NAMED] ? ' …' : '');
    warn(`Left out ${counted(lacking.length, 'word')} that ${list.lexicon.name} lacks: ${named}`);
  }
  const avoided = leftOut.length - lacking.length;
  if (avoided > 0) warn(`Left out ${counted(avoided, 'offensive word')}.`);
  return cards;
}
