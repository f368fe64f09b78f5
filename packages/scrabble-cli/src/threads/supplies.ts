import type { Leaves } from '@tilerack/engine';
import { Lexicon, type LexiconParts } from '@tilerack/lexicon';
import type { ComputerOptions, WordPack } from '@tilerack/session/computer';

/** What the command has loaded for its computer. It can be posted to a worker. */
export interface Supplies {
  readonly lexicon: Lexicon;
  readonly commonWords?: readonly Lexicon[];
  readonly slurs?: ReadonlySet<string>;
  readonly obscenities?: ReadonlySet<string> | undefined;
  /** By seat. A job for no one seat takes the first. */
  readonly leaves?: readonly (Leaves | undefined)[];
}

/** A lexicon arrives in a worker as its bare parts. */
export interface PostedSupplies extends Omit<Supplies, 'lexicon' | 'commonWords'> {
  readonly lexicon: LexiconParts;
  readonly fingerprint: string;
  readonly commonWords?: readonly LexiconParts[];
}

/** Workers share the word graph, and are spared working out its fingerprint. */
export function packSupplies({ lexicon, ...rest }: Supplies): PostedSupplies {
  return { ...rest, lexicon: lexicon.shared(), fingerprint: lexicon.fingerprint };
}

export function unpackSupplies({ fingerprint, ...posted }: PostedSupplies): Supplies {
  return {
    ...posted,
    lexicon: new Lexicon(posted.lexicon, fingerprint),
    commonWords: posted.commonWords?.map((parts) => new Lexicon(parts)),
  };
}

/** Makes a computer use these supplies for every job. */
export function provide(supplies: Supplies): ComputerOptions {
  const { lexicon, commonWords = [], slurs = new Set<string>(), leaves = [] } = supplies;
  const pack: WordPack = {
    loadLexicon: () => lexicon,
    loadCommonWords: () => commonWords,
    loadSlurs: () => slurs,
    loadObscenities: () => supplies.obscenities ?? new Set<string>(),
  };
  return { words: () => pack, leaves: (_, seat = 0) => leaves[seat] };
}
