import { buildLexicon, writeKwg } from '@tilerack/lexicon';
import type { LexiconOptions } from '@tilerack/lexicon';
import { joinTiers } from '../src/tiers.js';
import type { DataFiles } from './data-folder.js';

/** A language's words, in any case and with any accents. */
export interface WordSources {
  readonly tileSet: LexiconOptions['tileSet'];
  readonly words: Iterable<string>;
  /** The words that each tier adds to the one before, the commonest first. */
  readonly tiers: readonly Iterable<string>[];
  readonly slurs: readonly string[];
}

/** The files that `createLoaders` reads. A tier holds only words of the list, and no slur. */
export function wordFiles({ tileSet, words, tiers, slurs }: WordSources): DataFiles {
  const lexicon = buildLexicon(words, { tileSet });
  const slurSet = new Set(slurs.flatMap((slur) => lexicon.normalize(slur) ?? []));
  const common = new Set<string>();
  const graphs = tiers.map((tier) => {
    for (const entry of tier) {
      const word = lexicon.normalize(entry);
      if (word && lexicon.has(word) && !slurSet.has(word)) common.add(word);
    }
    return writeKwg(buildLexicon(common, { tileSet, gaddag: false }));
  });
  return {
    'words.kwg': writeKwg(lexicon),
    'fingerprint.txt': lexicon.fingerprint,
    'common.bin': joinTiers(graphs),
    'slurs.txt': [...slurSet].sort().join('\n'),
  };
}
