import { UserError } from '../../files/errors.js';
import type { CommonOptions } from '../../load/options.js';
import { changeSetting, readSettings } from '../../load/settings.js';
import { addList } from '../../load/words/add-list.js';
import { addedLists, forgetList, isSameName, listNamed } from '../../load/words/added-lists.js';
import { noSuchList } from '../../load/words/choose-list.js';
import { print, printJson } from '../../terminal/output.js';
import { asTyped, counted } from '../../terminal/phrases.js';
import { formatTable } from '../../terminal/text-table.js';

const isDefault = (name: string): boolean => isSameName(name, readSettings().words);

function describeLists(): string {
  const rows = addedLists().map(({ name, words, language = '', source = '' }) => [
    name,
    counted(words, 'word'),
    language,
    isDefault(name) ? 'default' : '',
    source,
  ]);
  return formatTable(rows, 'lrlll') || 'You have added no lists. Add one: scrabble lists add FILE';
}

async function add(path: string, options: CommonOptions): Promise<string> {
  // Damaged settings must stop this before anything is kept.
  readSettings();
  const { name, words, language = 'en' } = await addList(path, options);
  const next = isDefault(name)
    ? ''
    : ` To use it everywhere: scrabble config words ${asTyped(name)}`;
  const tiles = language === 'en' ? '' : `, for --language ${language}`;
  return `Added ${name}: ${counted(words, 'word')}${tiles}.${next}`;
}

function remove(typed: string): string {
  const list = listNamed(typed);
  if (!list) throw noSuchList(typed);
  const wasDefault = isDefault(list.name);
  if (wasDefault) changeSetting('words', undefined);
  forgetList(list.name);
  return `Removed ${list.name}.${wasDefault ? ' The built-in list is your default again.' : ''}`;
}

/** `scrabble lists`. With `--json`, each action gives the lists as they are after it. */
export async function lists(
  action: string | undefined,
  subject: string | undefined,
  options: CommonOptions,
): Promise<void> {
  let said: string;
  if (action === undefined) said = describeLists();
  else if (action === 'add' && subject !== undefined) said = await add(subject, options);
  else if (action === 'remove' && subject !== undefined) said = remove(subject);
  else throw new UserError('Use lists alone, lists add FILE or lists remove NAME.');
  if (options.json) printJson(addedLists().map(({ name, words }) => ({ name, words })));
  else print(said);
}
