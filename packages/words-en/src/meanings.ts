import { loadData, once } from '@tilerack/words-kit';
import { define } from './define.js';

/** Short meanings of English words. */
export interface Meanings {
  /**
   * One line about a word in any case, or `undefined` if none is known. It does not judge the word:
   * a regular inflection of a known word gets an answer even where the list lacks it.
   */
  define(word: string): string | undefined;
}

const load = once(async (): Promise<Meanings> => {
  const bytes = await loadData(new URL('../data/meanings.txt', import.meta.url));
  const table = new TextDecoder().decode(bytes);
  return { define: (word) => define(table, word) };
});

/**
 * Loads the meanings, which come from WordNet and, for short words that it lacks, a model-written table.
 *
 * @example
 * ```ts
 * import { loadMeanings } from '@tilerack/words-en/meanings';
 * const meanings = await loadMeanings();
 * meanings.define('zas'); // => 'plural of ZA: pizza (slang)'
 * ```
 */
export function loadMeanings(): Promise<Meanings> {
  return load();
}
