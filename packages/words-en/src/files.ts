import { decodeText, type Lexicon } from '@tilerack/lexicon';
import { once } from '@tilerack/words-kit/once';
import { unpackTiers, unpackWords } from '@tilerack/words-kit/small-forms';
import type { ListInfo, PackedTiers } from '@tilerack/words-kit/small-forms';
import { meaningsIn } from './define.js';
import type { Meanings } from './define.js';

/**
 * The files that a site serves for a language. Each is exported by its word package as
 * `@tilerack/words-xx/data/FILE`. Only English has `meanings.json`. `NOTICES.txt` holds the
 * licences, and must be served with the rest.
 *
 * @category Serving the files
 */
export const WORD_FILES = [
  'list.json',
  'words.json',
  'common.json',
  'slurs.json',
  'obscenities.json',
  'meanings.json',
  'NOTICES.txt',
] as const;

/**
 * A word package's loaders. Each reads its own files, once, and tries again after a failure.
 *
 * @category Serving the files
 */
export interface WordFiles {
  /** Builds the list from `words.json`, which takes about a second. */
  loadLexicon(): Promise<Lexicon>;
  /** The list's name and fingerprints, from `list.json`. */
  loadListInfo(): Promise<ListInfo>;
  /** Builds the tiers of everyday words from `common.json` and `words.json`. */
  loadCommonWords(): Promise<readonly Lexicon[]>;
  /** The slurs. */
  loadSlurs(): Promise<ReadonlySet<string>>;
  /** The obscenities. */
  loadObscenities(): Promise<ReadonlySet<string>>;
  /** The meanings, or `undefined` for a language that has none. */
  loadMeanings(): Promise<Meanings | undefined>;
}

/**
 * Gives the loaders of any language's word package, from its files' bytes. They make what the
 * package's own do, with the same names and fingerprints. This module holds no data.
 *
 * @param read - Gets one of {@link WORD_FILES}: in a page, by `fetch`.
 * @category Serving the files
 * @example
 * ```ts
 * import { openWordFiles } from '@tilerack/words-en/files';
 * const words = openWordFiles(async (file) => (await fetch(`/words/fr/${file}`)).arrayBuffer());
 * typeof words.loadLexicon; // => 'function'
 * ```
 */
export function openWordFiles(
  read: (file: (typeof WORD_FILES)[number]) => Promise<Uint8Array | ArrayBuffer>,
): WordFiles {
  async function readJson<T>(file: (typeof WORD_FILES)[number]): Promise<T> {
    const text = decodeText(new Uint8Array(await read(file)));
    try {
      return JSON.parse(text) as T;
    } catch (cause) {
      throw new Error(`${file} is not word data. Check that the site serves it whole.`, { cause });
    }
  }
  const info = once(() => readJson<ListInfo>('list.json'));
  const words = once(() => readJson<string>('words.json'));
  const tiers = (): Promise<PackedTiers> => readJson('common.json');
  return {
    loadListInfo: info,
    loadLexicon: once(async () => unpackWords(...(await Promise.all([words(), info()])))),
    loadCommonWords: once(async () =>
      unpackTiers(...(await Promise.all([tiers(), words(), info()]))),
    ),
    loadSlurs: once(async () => new Set(await readJson<string[]>('slurs.json'))),
    loadObscenities: once(async () => new Set(await readJson<string[]>('obscenities.json'))),
    loadMeanings: once(async () =>
      (await info()).language === 'en' ? meaningsIn(await readJson('meanings.json')) : undefined,
    ),
  };
}
