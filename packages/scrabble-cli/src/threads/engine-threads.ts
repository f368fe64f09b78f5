import { availableParallelism } from 'node:os';
import { Engine, type EngineOptions, type WordTable } from '@tilerack/engine';
import { Lexicon, type LexiconParts } from '@tilerack/lexicon';

/** A sped-up engine as it is posted to workers, which share its words and its table. */
export interface SharedEngine extends Omit<EngineOptions, 'lexicon'> {
  readonly lexicon: LexiconParts;
  readonly table: WordTable;
}

/** Builds an engine and its table, once for all threads. What it would refuse is refused here. */
export function shareEngine(options: EngineOptions): { engine: Engine; shared: SharedEngine } {
  const lexicon = options.lexicon.shared();
  const engine = new Engine({ ...options, lexicon });
  return { engine, shared: { ...options, lexicon, table: engine.speedUp() } };
}

/** A worker's own engine. */
export function joinEngine({ lexicon, table, ...options }: SharedEngine): Engine {
  const engine = new Engine({ ...options, lexicon: new Lexicon(lexicon) });
  engine.speedUp(table);
  return engine;
}

/** `--threads`, or one for each core, but no more than the job can keep busy. */
export function countThreads(asked: number | undefined, useful: number): number {
  return Math.max(1, Math.min(useful, asked ?? availableParallelism()));
}
