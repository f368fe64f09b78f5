import { readKwg } from '@tilerack/lexicon';
import type { Lexicon } from '@tilerack/lexicon';
import { loadData, once } from '@tilerack/words-kit';

const load = once(async () => {
  const bytes = await loadData(new URL('../data/words.kwg', import.meta.url));
  return readKwg(bytes, { name: 'Tilerack-EN', trusted: true });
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
  return load();
}
