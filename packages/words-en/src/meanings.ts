import { readDataFile } from '@tilerack/words-kit/data-file';
import { once } from '@tilerack/words-kit/once';
import { meaningsIn } from './define.js';
import type { Meanings } from './define.js';

export type { Meanings };

const load = once(async () => meaningsIn(readDataFile('meanings.json')));

/**
 * Loads the meanings, which come from WordNet and, for short words that it lacks, a model-written table.
 *
 * @category Meanings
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
