import type { Lexicon } from '@tilerack/lexicon';
import type { Language, TileSet } from '@tilerack/scoring';
import { UserError } from '../../files/errors.js';
import type { CommonOptions } from '../options.js';
import { importPack, languageOf, packName } from './language-pack.js';
import type { Words } from './words.js';

async function defaultLexicon(language: Language | undefined, tileSet: TileSet): Promise<Lexicon> {
  if (!language) {
    throw new UserError(`No word list comes with the ${tileSet.name} tiles: pass --words FILE.`);
  }
  const pack = await importPack(language);
  if (pack) return pack.loadLexicon();
  const name = packName(language);
  throw new UserError(
    `The word list for --language ${language} is a separate download. Run\n` +
      `  npx -p @tilerack/scrabble-cli -p ${name} scrabble --language ${language}\n` +
      `or install ${name} beside this command, or pass a list of your own with --words FILE.`,
  );
}

/** Loads `--words`, or else the default list for these tiles. */
export async function loadWords(
  { words: path }: Pick<CommonOptions, 'words'>,
  tileSet: TileSet,
): Promise<Words> {
  const language = languageOf(tileSet);
  const list =
    path === undefined
      ? { lexicon: await defaultLexicon(language, tileSet), definitions: () => new Map() }
      : await (await import('./user-list.js')).loadUserList(path, tileSet);
  return {
    ...list,
    language,
    commonWords: async () => language && (await importPack(language))?.loadCommonWords(),
    slurs: async () => (language && (await importPack(language))?.loadSlurs()) ?? new Set(),
  };
}
