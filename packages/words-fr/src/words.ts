import type { Lexicon } from '@tilerack/lexicon';
import { createLoaders, loadData } from '@tilerack/words-kit';

const load = createLoaders({
  name: 'Tilerack-FR',
  tileSet: 'fr',
  words: () => loadData(new URL('../data/words.kwg', import.meta.url)),
  fingerprint: () => loadData(new URL('../data/fingerprint.txt', import.meta.url)),
  common: () => loadData(new URL('../data/common.bin', import.meta.url)),
  slurs: () => loadData(new URL('../data/slurs.txt', import.meta.url)),
});

/**
 * Loads Tilerack-FR, the default French list. Later calls give the same lexicon.
 *
 * @example
 * ```ts
 * const lexicon = await loadLexicon();
 * lexicon.has('cœur'); // => true
 * ```
 */
export function loadLexicon(): Promise<Lexicon> {
  return load.lexicon();
}

/**
 * Loads five tiers of everyday words, the commonest first, chosen by frequency.
 * Each includes the one before. They hold no slurs, and have no GADDAG.
 *
 * @example
 * ```ts
 * const [commonest] = await loadCommonWords();
 * [commonest.has('maison'), commonest.has('wapiti')]; // => [true, false]
 * ```
 */
export function loadCommonWords(): Promise<readonly Lexicon[]> {
  return load.commonWords();
}

/**
 * Loads the French words whose main sense is a slur, with their inflections, in upper case. The
 * list is model-labelled. It leaves out mere swearing, and words whose main sense is innocent.
 *
 * @example
 * ```ts
 * const slurs = await loadSlurs();
 * slurs.has('MAISON'); // => false
 * ```
 */
export function loadSlurs(): Promise<ReadonlySet<string>> {
  return load.slurs();
}
