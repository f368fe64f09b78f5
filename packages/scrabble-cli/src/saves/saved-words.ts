import { existsSync } from 'node:fs';
import type { SavedGame } from '@tilerack/notation';
import { UserError } from '../files/errors.js';
import { warn } from '../terminal/output.js';
import type { CommonOptions } from '../load/options.js';
import { importPack } from '../load/words/language-pack.js';
import { listWithWords } from '../load/words/choose-list.js';
import { loadWords } from '../load/words/load-words.js';
import type { Words } from '../load/words/words.js';

/** How to find a game's word list. */
export interface SavedWordsOptions extends Pick<CommonOptions, 'words'> {
  /** Goes on though the list is not the one that the game was played on. */
  readonly changeWords?: boolean;
}

/** Whether these are the words with that fingerprint, or a default list that has only added to them. */
async function isEditionOf({ lexicon, language }: Words, fingerprint: string): Promise<boolean> {
  if (lexicon.fingerprint === fingerprint) return true;
  const current = language && (await (await importPack(language))?.loadListInfo());
  return current?.fingerprint === lexicon.fingerprint && current.succeeds.includes(fingerprint);
}

/**
 * The word list that a game was played on. One that is missing or has changed is refused by name.
 * A record from another program has only a name for its list, and gets a remark instead.
 */
export async function loadSavedWords(
  { game, wordsFile }: SavedGame,
  options: SavedWordsOptions,
): Promise<Words> {
  const { name, fingerprint } = game.setup.wordList ?? {};
  const was = `The game was played on the word list ${name}${wordsFile ? ` (${wordsFile})` : ''}`;
  const wayOut = 'Give that list with --words FILE, or add --change-words to go on with another.';
  // An added list with the game's words serves, wherever its file is now.
  const file = listWithWords({ name, fingerprint }) ? undefined : wordsFile;
  const isMissing = file !== undefined && !existsSync(file);
  if (isMissing && options.words === undefined && !options.changeWords) {
    throw new UserError(`${was}, which is missing. ${wayOut}`);
  }
  const path = options.words ?? (isMissing ? undefined : file);
  const words = await loadWords({ words: path }, game.rules.tileSet, { name, fingerprint });
  const { lexicon } = words;
  if (fingerprint === undefined) {
    const isOther =
      name !== undefined && path === undefined && name.toLowerCase() !== lexicon.name.toLowerCase();
    if (isOther) warn(`${was}, which is not here: using ${lexicon.name}.`);
  } else if (!(await isEditionOf(words, fingerprint))) {
    const isSameList = words.file === wordsFile;
    const difference = isSameList
      ? 'which has changed since'
      : `and ${words.file ?? lexicon.name} has other words`;
    if (!options.changeWords) throw new UserError(`${was}, ${difference}. ${wayOut}`);
    warn(`${was}, ${difference}. It goes on with ${lexicon.name} as it is now.`);
  }
  return words;
}
