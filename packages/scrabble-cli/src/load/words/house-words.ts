import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { HouseWords } from '@tilerack/scrabble-utils';
import { UserError } from '../../files/errors.js';
import { userFolder } from '../../files/folders.js';
import { fileName, MIB, readUserText } from '../../files/read-file.js';
import type { CommonOptions } from '../options.js';
import type { Words } from './words.js';

const HOUSE_WORDS = { what: 'house words', maxBytes: MIB };
/** A word processor turns a leading hyphen into a dash. */
const ENTRY = /^(?:\+|([-‐–—−]))?\s*(.*)$/u;

/** A word a line: `WORD` or `+WORD` adds it, and `-WORD` bans it. A later line wins. */
function parseHouseWords(text: string, file: string, { lexicon }: Words): HouseWords {
  const isBanned = new Map<string, boolean>();
  text.split(/\r\n|\r|\n/).forEach((line, index) => {
    const entry = line.replace(/#.*/s, '').trim();
    if (entry === '') return;
    const [, ban, typed = ''] = ENTRY.exec(entry) ?? [];
    const word = lexicon.normalize(typed);
    if (word === undefined) {
      throw new UserError(
        `${file}, line ${index + 1}: "${entry.slice(0, 40)}" is not one word that the tiles can spell. Start a remark with #.`,
      );
    }
    isBanned.set(word, ban !== undefined);
  });
  const words = [...isBanned.keys()];
  return {
    added: words.filter((word) => !isBanned.get(word)),
    banned: words.filter((word) => isBanned.get(word)),
  };
}

function usualFile({ language }: Words): string | undefined {
  const path = language && join(userFolder('config'), `house-words-${language}.txt`);
  return path && existsSync(path) ? path : undefined;
}

/** Loads `--house-words`, or else the household's usual file for the language, if it has one. */
export async function loadHouseWords(
  options: Pick<CommonOptions, 'houseWords'>,
  words: Words,
): Promise<HouseWords | undefined> {
  const path = options.houseWords ?? usualFile(words);
  if (path === undefined || path === false) return undefined;
  return parseHouseWords(await readUserText(path, HOUSE_WORDS), fileName(path), words);
}
