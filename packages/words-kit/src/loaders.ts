import { readKwg } from '@tilerack/lexicon';
import type { Lexicon, LexiconOptions } from '@tilerack/lexicon';
import { once } from './once.js';
import { splitTiers } from './tiers.js';

/** A language's data. Each package spells out its own files' URLs, so that bundlers find them. */
interface WordData extends Required<LexiconOptions> {
  readonly words: () => Promise<Uint8Array>;
  readonly common: () => Promise<Uint8Array>;
  readonly slurs: () => Promise<Uint8Array>;
}

interface Loaders {
  readonly lexicon: () => Promise<Lexicon>;
  readonly commonWords: () => Promise<readonly Lexicon[]>;
  readonly slurs: () => Promise<ReadonlySet<string>>;
}

export function createLoaders({ name, tileSet, words, common, slurs }: WordData): Loaders {
  const readTier = (graph: Uint8Array, tier: number): Lexicon =>
    readKwg(graph, { name: `${name}-common-${tier + 1}`, tileSet, trusted: true });
  return {
    lexicon: once(async () => readKwg(await words(), { name, tileSet, trusted: true })),
    commonWords: once(async () => splitTiers(await common()).map(readTier)),
    slurs: once(async () => new Set(new TextDecoder().decode(await slurs()).split('\n'))),
  };
}
