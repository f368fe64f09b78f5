import type { Lexicon } from '@tilerack/lexicon';
import type { Language, TileSet } from '@tilerack/scoring';
import { UserError } from '../io/errors.js';
import type { CommonOptions } from '../options/common.js';
import { importPack, languageOf, packName } from './language-pack.js';

/** The word list in use, and what goes with it. Each extra is loaded when it is first asked for. */
export interface Words {
  readonly lexicon: Lexicon;
  /** The user's file, as an absolute path. A default list, and standard input, have none. */
  readonly file?: string;
  /** The language of the tiles, unless they are a set of the user's own. */
  readonly language: Language | undefined;
  /** The definitions that the user's list gives, by word. */
  definitions(): ReadonlyMap<string, string>;
  /** Tiers of everyday words, where the language's package is installed. */
  commonWords(): Promise<readonly Lexicon[] | undefined>;
  /** The words that bots and hints do not offer, likewise. */
  slurs(): Promise<ReadonlySet<string>>;
}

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
