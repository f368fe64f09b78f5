import type { Lexicon } from '@tilerack/lexicon';
import { labelledWords } from './labels.js';

/**
 * The words of a list that `scripts/obscenities.txt` names. Each entry there is a regular expression
 * for whole words as the tiles spell them, in which `*` is any letters; after `!` it names innocent ones.
 */
export function findObscenities(lexicon: Lexicon): string[] {
  const entries = labelledWords('obscenities.txt').map((entry) => entry.replaceAll('*', '.*'));
  const anyOf = (patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`, 'i');
  const obscene = anyOf(entries.filter((entry) => !entry.startsWith('!')));
  const innocent = anyOf(entries.flatMap((entry) => (entry.startsWith('!') ? entry.slice(1) : [])));
  return [...lexicon.words()].filter((word) => obscene.test(word) && !innocent.test(word));
}
