import type { WordList } from '@tilerack/scrabble-utils';
import { checkLimit } from '../arguments.js';

/**
 * What bounds a search near the end of a game. With no limit it runs until its result is exact.
 *
 * @category Endgames
 */
export interface EndgameLimits {
  /** How long it may take. */
  readonly seconds?: number;
  /** The clock for `seconds`, in milliseconds. By default `performance.now`. */
  readonly now?: () => number;
  /** How many positions it may visit. With this limit alone, the result is the same on every run. */
  readonly maxNodes?: number;
  /** Asked about once a millisecond; the search ends when it returns true. */
  readonly shouldStop?: () => boolean;
  /** Stops it. The search never yields, so abort it beforehand or from a callback. */
  readonly signal?: AbortSignal;
  /** Words that the player on turn never makes, now or later. The other player may. */
  readonly avoid?: WordList;
  /** The most memory for positions already searched, which the engine keeps. By default 16. */
  readonly tableMegabytes?: number;
}

const enum Poll {
  Nodes = 32,
}

/** Counts the positions visited, and says when to stop. */
export class Budget {
  nodes = 0;
  /** Once true, it stays so. */
  isSpent = false;
  readonly #maxNodes: number;
  readonly #isOver: () => boolean;
  #nextPoll = 0;

  constructor({
    seconds = Infinity,
    now = () => performance.now(),
    maxNodes = Infinity,
    shouldStop,
    signal,
  }: EndgameLimits) {
    checkLimit('seconds', seconds);
    checkLimit('maxNodes', maxNodes);
    const deadline = now() + 1000 * seconds;
    this.#maxNodes = maxNodes;
    this.#isOver = () => now() >= deadline || signal?.aborted === true || shouldStop?.() === true;
  }

  /** Counts a position. */
  spend(): void {
    if (++this.nodes >= this.#nextPoll) this.poll();
  }

  /** Looks at the limits now, and returns whether one is reached. */
  poll(): boolean {
    this.#nextPoll = Math.min(this.nodes + Poll.Nodes, this.#maxNodes);
    return (this.isSpent ||= this.nodes >= this.#maxNodes || this.#isOver());
  }
}
