import { ValueError } from '@tilerack/board-utils';
import type { Move, SeatView } from '@tilerack/scrabble-utils';
import { checkEngine } from '../arguments.js';
import type { Engine } from '../engine.js';
import type { Kernel } from '../kernel/kernel.js';
import type { EndgameLimits } from './budget.js';
import {
  allPlaysAreSearched,
  rackAdjustment,
  type PositionAfterMove,
  positionAfter,
  latePositionOf,
} from './late-position.js';
import { At, Play } from './layouts.js';
import { DEPTHS, type SearchResult, Solver } from './solver.js';
import type { Deal } from './state.js';

/**
 * How a move fares with one of the tiles that could be in the bag.
 *
 * @category Endgames
 */
export interface PreEndgameDraw {
  /** The tile; `?` is a blank. */
  readonly tile: string;
  /** How many of the unseen tiles are like it. */
  readonly count: number;
  /** The change in spread for the player on turn, the move's own score included. */
  readonly value: number;
  /** Whether that is proven. */
  readonly exact: boolean;
}

/**
 * How a move fares over all the draws, each weighted by its count.
 *
 * @category Endgames
 */
export interface PreEndgameMove {
  /** Ready for the referee. */
  readonly move: Move;
  /** Its points. */
  readonly score: number;
  /** From 0 to 1. Level scores count as half a win, and a draw not yet solved counts by its margin. */
  readonly winChance: number;
  /** The mean change in spread. */
  readonly value: number;
  /** Whether every draw is solved. */
  readonly exact: boolean;
  /** One for each kind of unseen tile. */
  readonly draws: readonly PreEndgameDraw[];
}

/**
 * The candidates of a position with one tile in the bag.
 *
 * @category Endgames
 */
export interface PreEndgameResult {
  /** Best first: by win chance to the nearest per cent, then by value. */
  readonly moves: readonly PreEndgameMove[];
  /** Whether every draw of every candidate is solved. */
  readonly exact: boolean;
  /** How many positions were visited. */
  readonly nodes: number;
}

/**
 * How to solve a position with one tile in the bag.
 *
 * @category Endgames
 */
export interface PreEndgameOptions extends EndgameLimits {
  /**
   * The moves to compare, or how many of the best plays by equity to compare with a pass; by
   * default 12. Each gets a first estimate, of a few milliseconds, whatever the limits.
   */
  readonly candidates?: number | readonly Move[];
  /** Hears of the ranking so far, each time that a candidate has been searched more deeply. */
  readonly onProgress?: (result: PreEndgameResult) => void;
}

const USUAL_CANDIDATES = 12;
/** The scale, in points, of an unproven value's error. */
const DOUBT = 7;

/** The endgame that follows a move if one tile is in the bag. */
class Branch {
  readonly tile: number;
  readonly count: number;
  value: number;
  isProven: boolean;
  readonly #score: number;
  readonly #deal: Deal;
  /** After a pass or an exchange: the tile that the other side draws when it plays. */
  readonly #undrawn: number | undefined;
  /** The value if the game ends with the racks as they are after the move. */
  readonly #stalled: number;
  #result: SearchResult | undefined;

  constructor(kernel: Kernel, move: Move, sequel: PositionAfterMove, tile: number) {
    const { board, rack, unseen, turnsToStall, score, used } = sequel;
    const mine = move.type === 'pass' ? rack : [...rack, tile];
    const theirs = unseen.filter((_, index) => index !== unseen.indexOf(tile));
    this.tile = tile;
    this.count = unseen.filter((other) => other === tile).length;
    this.#score = score;
    this.#undrawn = move.type === 'play' ? undefined : (used[0] ?? tile);
    const hand = this.#undrawn === undefined ? theirs : [...theirs, this.#undrawn];
    this.#deal = { board, racks: [mine, hand], onTurn: 1, turnsToStall };
    this.value = this.#stalled = score + rackAdjustment(kernel, mine, theirs);
    this.isProven = turnsToStall === 0;
  }

  deepen(solver: Solver, depth: number): void {
    if (this.isProven) return;
    const { plays, sides } = solver.state;
    const { hand } = sides[1];
    const undrawn = this.#undrawn;
    // The tile in the bag is in their hand from the start, but their first play may not use it.
    const leavesUndrawn = (at: number): boolean =>
      at !== At.Pass && (hand.slots[undrawn!]! & ~plays.data[at + Play.Used]!) !== 0;
    const result = solver.search(
      this.#deal,
      depth,
      this.#result,
      undrawn === undefined ? undefined : leavesUndrawn,
    );
    if (depth > 0 && solver.budget.isSpent) return;
    this.#result = result;
    this.isProven = result?.isProven ?? true;
    if (!result) return;
    const value = this.#score - result.value;
    this.value = undrawn === undefined ? value : Math.min(value, this.#stalled);
  }

  winChance(spread: number): number {
    const margin = spread + this.value;
    return this.isProven ? (Math.sign(margin) + 1) / 2 : 1 / (1 + Math.exp(-margin / DOUBT));
  }
}

interface Candidate {
  readonly branches: readonly Branch[];
  /** How many of the depths it has been searched to. */
  rounds: number;
  summary: PreEndgameMove;
}

function candidatesOf(
  engine: Engine,
  view: SeatView,
  { candidates = USUAL_CANDIDATES, avoid }: PreEndgameOptions,
): readonly Move[] {
  if (typeof candidates !== 'number') {
    if (candidates.length === 0) throw new ValueError('There must be at least one candidate.');
    return candidates;
  }
  if (!(candidates >= 0) || Math.floor(candidates) !== candidates) {
    throw new ValueError(`The number of moves must be a whole number, not ${candidates}.`);
  }
  // As many of the best as there are tiles could be exchanges.
  const ranked = engine.moves(view, { top: candidates + engine.rules.rackSize, avoid });
  const plays = ranked.map(({ move }) => move).filter(({ type }) => type === 'play');
  return [...plays.slice(0, candidates), { type: 'pass' }];
}

/**
 * Compares moves with one tile in the bag, by solving the endgame after each tile that it could be.
 * Under a limit, the leading candidates are searched most deeply.
 *
 * A pass, or an exchange given as a candidate, leaves a tile in the bag. The other player then makes
 * their best play as if they knew that tile, or passes to the end of the game if that suits them.
 *
 * @throws `ValueError` unless the bag holds one tile, and otherwise as {@link solveEndgame} does.
 * @category Endgames
 * @example
 * ```ts
 * import { buildLexicon } from '@tilerack/lexicon';
 * import { createView } from '@tilerack/scrabble-utils';
 * const engine = new Engine({ lexicon: buildLexicon(['at', 'cat', 'cats']) });
 * const start = createView({ racks: [[...'CAT']], scores: [0, 20] });
 * const view = { ...start, unseen: { S: 1, V: 3 }, bagSize: 1, tileCounts: [3, 3] };
 * solvePreEndgame(engine, view).moves[0].draws.map(({ count }) => count); // => [1, 3]
 * ```
 */
export function solvePreEndgame(
  engine: Engine,
  view: SeatView,
  options: PreEndgameOptions = {},
): PreEndgameResult {
  checkEngine(engine);
  const { kernel } = engine;
  const position = latePositionOf(kernel, view, 1);
  const solver = new Solver(kernel, options);
  const spread = view.scores[0]! - view.scores[1]!;

  const summarise = (move: Move, score: number, branches: readonly Branch[]): PreEndgameMove => {
    const mean = (measure: (branch: Branch) => number): number =>
      branches.reduce((sum, branch) => sum + branch.count * measure(branch), 0) /
      position.unseen.length;
    const draws = branches.map(({ tile, count, value, isProven }) => ({
      tile: kernel.codes.faces[tile]!,
      count,
      value,
      exact: isProven && allPlaysAreSearched(view.rules),
    }));
    const winChance = mean((branch) => branch.winChance(spread));
    return {
      move,
      score,
      winChance,
      value: mean(({ value }) => value),
      exact: draws.every(({ exact }) => exact),
      draws,
    };
  };
  const candidates = candidatesOf(engine, view, options).map((move): Candidate => {
    const sequel = positionAfter(kernel, position, move, 1);
    const branches = [...new Set(position.unseen)].map(
      (tile) => new Branch(kernel, move, sequel, tile),
    );
    for (const branch of branches) branch.deepen(solver, 0);
    return { branches, rounds: 1, summary: summarise(move, sequel.score, branches) };
  });

  for (;;) {
    candidates.sort((a, b) => compareMoves(a.summary, b.summary));
    const moves = candidates.map(({ summary }) => summary);
    const result = { moves, exact: moves.every(({ exact }) => exact), nodes: solver.budget.nodes };
    options.onProgress?.(result);
    const next = mostUrgent(candidates);
    if (!next || solver.budget.poll()) return result;
    const depth = DEPTHS[next.rounds++]!;
    for (const branch of next.branches) if (!solver.budget.isSpent) branch.deepen(solver, depth);
    next.summary = summarise(next.summary.move, next.summary.score, next.branches);
  }
}

/** The candidate to search next. Each doubling of its rank keeps one a round further behind. */
function mostUrgent(ranked: readonly Candidate[]): Candidate | undefined {
  return ranked
    .map((candidate, rank) => ({ candidate, due: candidate.rounds + Math.log2(rank + 1) }))
    .filter(({ candidate }) => candidate.branches.some(({ isProven }) => !isProven))
    .sort((a, b) => a.due - b.due)[0]?.candidate;
}

/** Negative if the first is better. Less than a per cent between win chances is only an estimate's noise. */
function compareMoves(a: PreEndgameMove, b: PreEndgameMove): number {
  return Math.round(100 * b.winChance) - Math.round(100 * a.winChance) || b.value - a.value;
}
