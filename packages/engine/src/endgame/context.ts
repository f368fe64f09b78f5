import type { Transpositions } from './transpositions.js';

/** Counts the positions visited. A search pauses when `nodes` reaches `pauseAt`. */
export interface NodeCounter {
  nodes: number;
  readonly pauseAt: number;
}

/** What all the searches for one question share. */
export interface SearchContext {
  readonly table: Transpositions;
  readonly counter: NodeCounter;
  /** Unless 0, it is hashed into every key, so that no other search reads these results. */
  readonly salt: number;
}
