import { Lexicon, readKwg } from '@tilerack/lexicon';
import type { LexiconOptions } from '@tilerack/lexicon';
import { once } from './once.js';
import { splitTiers } from './tiers.js';

/** A language's data. Each package spells out its own files' URLs, so that bundlers find them. */
interface WordData extends Required<LexiconOptions> {
  readonly words: () => Promise<Uint8Array>;
  readonly fingerprint: () => Promise<Uint8Array>;
  readonly common: () => Promise<Uint8Array>;
  readonly slurs: () => Promise<Uint8Array>;
}

interface Loaders {
  readonly lexicon: () => Promise<Lexicon>;
  readonly commonWords: () => Promise<readonly Lexicon[]>;
  readonly slurs: () => Promise<ReadonlySet<string>>;
}

export function createLoaders(data: WordData): Loaders {
  const { name, tileSet, words, fingerprint, common, slurs } = data;
  const readTier = (graph: Uint8Array, tier: number): Lexicon =>
    readKwg(graph, { name: `${name}-common-${tier + 1}`, tileSet, trusted: true });
  return {
    lexicon: once(async () => {
      const [graph, known] = await Promise.all([words(), fingerprint()]);
      const parts = readKwg(graph, { name, tileSet, trusted: true });
      return new Lexicon(parts, new TextDecoder().decode(known));
    }),
    commonWords: once(async () => splitTiers(await common()).map(readTier)),
    slurs: once(async () => new Set(new TextDecoder().decode(await slurs()).split('\n'))),
  };
}
