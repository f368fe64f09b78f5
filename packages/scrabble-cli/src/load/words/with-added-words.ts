import { buildLexicon, Lexicon } from '@tilerack/lexicon';
import type { TileSet } from '@tilerack/scoring';
import { cachedList } from './list-cache.js';

/** A list and a household's additions as one graph, for an engine. It is built once, and then cached. */
export function withAddedWords(
  lexicon: Lexicon,
  added: readonly string[],
  tileSet: TileSet,
): Lexicon {
  const { name, alphabet } = lexicon;
  const missing = added.filter((word) => lexicon.normalize(word) && !lexicon.has(word)).sort();
  if (missing.length === 0) return lexicon;
  const source = [`added ${lexicon.fingerprint} ${missing.join(' ')}`];
  const built = cachedList(source, () => {
    const { nodes, fingerprint } = buildLexicon([...lexicon.words(), ...missing], { tileSet });
    return { nodes, fingerprint, leftOut: 0 };
  });
  return new Lexicon({ name, alphabet, nodes: built.nodes }, built.fingerprint);
}
