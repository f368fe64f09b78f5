import { createRequire } from 'node:module';
import type { Lexicon } from '@tilerack/lexicon';
import { type Language, TILE_SETS, type TileSet } from '@tilerack/scoring';

/** What each `@tilerack/words-…` package exports. */
export interface LanguagePack {
  loadLexicon(): Promise<Lexicon>;
  loadListInfo(): Promise<{ readonly fingerprint: string; readonly succeeds: readonly string[] }>;
  loadCommonWords(): Promise<readonly Lexicon[]>;
  loadSlurs(): Promise<ReadonlySet<string>>;
  loadObscenities(): Promise<ReadonlySet<string>>;
}

/** The npm package with a language's words. Only the English one comes with the command. */
export function packName(language: Language): string {
  return `@tilerack/words-${language}`;
}

/** The language whose list these tiles can spell, if there is one. */
export function languageOf(tileSet: TileSet): Language | undefined {
  const faces = ({ tiles }: TileSet): string => tiles.map(({ tile }) => tile).join(' ');
  const fitting = (Object.keys(TILE_SETS) as Language[]).filter(
    (language) => faces(TILE_SETS[language]) === faces(tileSet),
  );
  // English and French have the same letters.
  return (
    fitting.find((language) => tileSet.name.startsWith(TILE_SETS[language].name)) ?? fitting[0]
  );
}

/** A language's package, if it is installed. */
export async function importPack(language: Language): Promise<LanguagePack | undefined> {
  try {
    // Required, like the libraries that it shares with us: see tsup.config.ts.
    return createRequire(import.meta.url)(packName(language)) as LanguagePack;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') return undefined;
    throw error;
  }
}
