// What a search that stops short of the end says about who wins.
import type { Kernel } from '../kernel/kernel.js';
import { logistic, resultOf } from '../simulation/win-chance.js';
import { finish, until } from '../sliced-search.js';
import { Depth } from './layouts.js';
import { type SearchResult, Solver } from './solver.js';
import type { Deal } from './state.js';

/**
 * The chance of winning an endgame that a search to some depth expects to win by a margin. The
 * scale of the error, in points, was fitted on solved endgames from self-play.
 */
export function chanceAtDepth(margin: number, depth: number): number {
  if (depth === Depth.Unlimited) return resultOf(margin);
  return logistic(margin / (1 + 5 * 0.8 ** depth));
}

/** The depth that a result holds for: any, if it is proven. */
export function depthHeldFor({ isProven }: Pick<SearchResult, 'isProven'>, depth: number): number {
  return isProven ? Depth.Unlimited : depth;
}

type Estimate = Pick<SearchResult, 'value' | 'isProven'>;

/** Used as a mask, so it must be one less than a power of two. */
const NODES_BETWEEN_CHECKS = 7;
const MOST_REMEMBERED = 20_000;
const estimators = new WeakMap<Kernel, Estimator>();

/** Values the endgames that playouts reach. A value depends on the deal and the depth alone. */
export class Estimator {
  readonly #stall: string;
  readonly #solver: Solver;
  readonly #known = new Map<string, Estimate>();

  private constructor(kernel: Kernel) {
    this.#stall = JSON.stringify(kernel.rules.ending);
    const counter = {
      nodes: 0,
      get pauseAt(): number {
        return this.nodes | NODES_BETWEEN_CHECKS;
      },
    };
    this.#solver = new Solver(kernel, { counter, hasOwnTranspositions: true });
  }

  static of(kernel: Kernel): Estimator {
    const known = estimators.get(kernel);
    if (known && known.#stall === JSON.stringify(kernel.rules.ending)) return known;
    const estimator = new Estimator(kernel);
    estimators.set(kernel, estimator);
    return estimator;
  }

  /** The change in spread for the side on turn, unless it is stopped. The racks must be in rising order. */
  estimate(deal: Deal, depth: number, shouldStop: () => boolean): Estimate | undefined {
    const key = `${keyOfDeal(deal)} ${depth}`;
    let estimate = this.#known.get(key);
    if (!estimate) {
      this.#solver.forget();
      this.#solver.load(deal);
      const result = finish(until(shouldStop, this.#solver.search({ depth })));
      if (!result) return undefined;
      const { value, isProven } = result;
      if (this.#known.size === MOST_REMEMBERED) this.#known.clear();
      this.#known.set(key, (estimate = { value, isProven }));
    }
    return estimate;
  }
}

export function keyOfDeal({ board, racks, onTurn, turnsToStall }: Deal): string {
  return `${board.join()} ${racks.join(' ')} ${onTurn} ${turnsToStall}`;
}
