import { readDataFile } from '@tilerack/words-kit/data-file';
import { once } from '@tilerack/words-kit/once';
import { meaningsIn } from './define.js';
import type { DefineOptions, Meanings } from './define.js';

export type { DefineOptions, Meanings };

const load = once(async () => meaningsIn(readDataFile('meanings.json')));

/**
 * Loads the meanings, which come from WordNet and, where it lacks the everyday sense, a model-written table.
 *
 * @category Meanings
 * @example
 * ```ts
 * import { loadMeanings } from '@tilerack/words-en/meanings';
 * const meanings = await loadMeanings();
 * meanings.define('zas'); // => 'plural of ZA: pizza (slang)'
 * meanings.define('bollocks'); // => 'a vulgar word'
 * ```
 */
export function loadMeanings(): Promise<Meanings> {
  return load();
}
