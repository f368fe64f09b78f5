import type { Lexicon } from '@tilerack/lexicon';
import { createLoaders, loadData } from '@tilerack/words-kit';

const load = createLoaders({
  name: 'Tilerack-EN',
  tileSet: 'en',
  words: () => loadData(new URL('../data/words.kwg', import.meta.url)),
  fingerprint: () => loadData(new URL('../data/fingerprint.txt', import.meta.url)),
  common: () => loadData(new URL('../data/common.bin', import.meta.url)),
  slurs: () => loadData(new URL('../data/slurs.txt', import.meta.url)),
});

/**
 * Loads Tilerack-EN, the default English list. Later calls give the same lexicon.
 *
 * @example
 * ```ts
 * const lexicon = await loadLexicon();
 * lexicon.has('emoji'); // => true
 * ```
 */
export function loadLexicon(): Promise<Lexicon> {
  return load.lexicon();
}

/**
 * Loads five tiers of everyday words, the commonest first: SCOWL sizes 10, 20, 35, 50 and 70.
 * Each includes the one before. They hold no slurs, and have no GADDAG.
 *
 * @example
 * ```ts
 * const [commonest] = await loadCommonWords();
 * [commonest.has('house'), commonest.has('qat')]; // => [true, false]
 * ```
 */
export function loadCommonWords(): Promise<readonly Lexicon[]> {
  return load.commonWords();
}

/**
 * Loads the English words whose main sense is a slur, with their inflections, in upper case. The
 * list is model-labelled. It leaves out mere swearing, and words whose main sense is innocent.
 *
 * @example
 * ```ts
 * const slurs = await loadSlurs();
 * slurs.has('QUEEN'); // => false
 * ```
 */
export function loadSlurs(): Promise<ReadonlySet<string>> {
  return load.slurs();
}
