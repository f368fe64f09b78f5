import type { Move, SeatView, WordList } from '@tilerack/scrabble-utils';
import { checkCount, checkEngine, frozenCopy } from '../arguments.js';
import type { Engine } from '../engine.js';
import {
  Budget,
  type SearchLimits,
  type SlicedSearch,
  Slicer,
  until,
  type Work,
} from '../sliced-search.js';
import {
  allPlaysAreSearched,
  type LatePosition,
  latePositionOf,
  positionAfter,
  rackAdjustment,
} from './late-position.js';
import type { Deal } from './state.js';
import { sameMoveAs } from '../turn-rules.js';
import type { Variation } from './search.js';
import type { EndgameTable } from './shared-table.js';
import { DEPTHS, Solver } from './solver.js';

/**
 * What bounds a search near the end of a game. With no limit it runs until its result is exact.
 *
 * @category Endgames
 */
export interface EndgameLimits extends SearchLimits {
  /** How many positions it may visit. With this limit alone, the result is the same on every run. */
  readonly maxNodes?: number;
  /** Words that the player on turn never makes, now or later. The other player may. */
  readonly avoid?: WordList;
  /** The most memory for the transposition table of positions already searched, which the engine keeps. By default 16. */
  readonly tableMegabytes?: number;
}

/**
 * A way to play out an endgame.
 *
 * @category Endgames
 */
export interface EndgameResult {
  /** The change in spread for the player on turn when `line` is played, the last racks counted. */
  readonly value: number;
  /** Whether it is proven that neither side can do better. */
  readonly exact: boolean;
  /** Both sides' moves in turn, to the end of the game. */
  readonly line: readonly Move[];
  /** How many of the line's moves the search looked at. Estimates chose the rest. */
  readonly depth: number;
  /** How many positions were visited. */
  readonly nodes: number;
}

/**
 * How to solve an endgame.
 *
 * @category Endgames
 */
export interface EndgameOptions extends EndgameLimits {
  /** The move to begin with, in place of the best. Its words need not be in the list. */
  readonly first?: Move;
  /** Hears of the best line so far, after each depth. */
  readonly onProgress?: (best: EndgameResult) => void;
}

/**
 * How to rank an endgame's moves.
 *
 * @category Endgames
 */
export interface EndgameRankOptions extends EndgameLimits {
  /** How many of the best; by default 5. */
  readonly top?: number;
  /** Hears of the ranking so far, after each depth. */
  readonly onProgress?: (ranking: EndgameResult[]) => void;
}

/**
 * What an {@link EndgameSearch} looks for.
 *
 * @category Endgames
 */
export interface EndgameSearchOptions extends EndgameRankOptions {
  /** How many of the best; by default 1. */
  readonly top?: number;
  /** Moves to value beside those, whatever their words. With these, `top` may be 0. */
  readonly include?: readonly Move[];
  /** From {@link createEndgameTable}, to share the work with the same search on other threads. */
  readonly sharedTable?: EndgameTable;
  /**
   * For each thread but the one whose result is wanted. It starts on the proof at once, while that
   * one makes the shallower searches that give an answer in the meantime.
   */
  readonly isHelper?: boolean;
}

/** A first move, with the best line found after it. */
interface RootMove {
  /** Its place among the deal's plays. */
  readonly at: number;
  readonly signature: number;
  readonly isProven: boolean;
  readonly result: Omit<EndgameResult, 'nodes'>;
}

/** Iterative deepening: searches one deal ever deeper for its best few moves. */
class Deepening {
  /** The best moves so far. Those found at the current depth come first. */
  ranking: RootMove[] = [];
  readonly #solver: Solver;
  readonly #deal: Deal;
  readonly #top: number;
  /** The depth of a search that has begun and not ended. */
  #pausedDepth: number | undefined;
  #found: RootMove[] = [];

  constructor(solver: Solver, deal: Deal, top: number) {
    this.#solver = solver;
    this.#deal = deal;
    this.#top = top;
  }

  get isProven(): boolean {
    return this.ranking.length > 0 && this.ranking.every(({ isProven }) => isProven);
  }

  /** Finds the best move, then the best of the rest, and so on. It pauses after each. */
  *search(depth: number): Work {
    const solver = this.#solver;
    solver.load(this.#deal);
    const unproven = this.ranking.findIndex(({ isProven }) => !isProven);
    this.#found = this.ranking.slice(0, unproven);
    const taken = new Set(this.#found.map(({ at }) => at));
    while (taken.size < this.#top) {
      const admits = taken.size > 0 ? (at: number): boolean => !taken.has(at) : undefined;
      const firstMove = this.ranking[taken.size]?.signature;
      this.#pausedDepth = depth;
      const { line, isProven, bestMove } = yield* solver.search({ depth, firstMove, admits });
      this.#pausedDepth = undefined;
      if (!line) return;
      taken.add(this.#add(line, depth, isProven, bestMove));
      yield;
    }
  }

  /** Keeps what a search that was cut short had learnt. */
  salvage(): void {
    const line = this.#solver.lineSoFar;
    if (line && this.#pausedDepth !== undefined) this.#add(line, this.#pausedDepth, false, 0);
  }

  #add(line: Variation, depth: number, isProven: boolean, signature: number): number {
    const at = this.#solver.placeOf(line);
    const { value, moves } = this.#solver.completeLine(line);
    const plies = isProven ? moves.length : Math.min(depth + 1, moves.length);
    const result = { value, exact: isProven, line: frozenCopy(moves), depth: plies };
    const rest = this.ranking.slice(this.#found.length).filter((move) => move.at !== at);
    this.#found.push({ at, signature, isProven, result });
    this.ranking = [...this.#found, ...rest].slice(0, this.#top);
    return at;
  }
}

/** A move that the caller named. Unless it ends the game, the search is for the best reply. */
interface NamedMove {
  readonly move: Move;
  /** Its points and, if it ends the game, those of the racks. */
  readonly value: number;
  readonly replies: Deepening | undefined;
}

/**
 * An endgame search that runs in slices. Its `result` lists the best moves and the included ones,
 * best first. {@link solveEndgame} and {@link rankEndgameMoves} run one to its end.
 *
 * @category Endgames
 * @example
 * ```ts
 * import { buildLexicon } from '@tilerack/lexicon';
 * import { createView } from '@tilerack/scrabble-utils';
 * const engine = new Engine({ lexicon: buildLexicon(['at', 'cat']) });
 * const start = createView({ racks: [[...'CAT']] });
 * const view = { ...start, unseen: { Q: 1 }, bagSize: 0, tileCounts: [3, 1] };
 * const search = new EndgameSearch(engine, view, { seconds: 10 });
 * while (!search.isDone) search.step(50);
 * search.result[0].value; // => 30
 * ```
 */
export class EndgameSearch implements SlicedSearch<EndgameResult[]> {
  readonly #view: SeatView;
  readonly #budget: Budget;
  readonly #slicer: Slicer;
  readonly #best: Deepening | undefined;
  readonly #named: readonly NamedMove[];

  /** @throws `ValueError` as {@link solveEndgame} does. */
  constructor(engine: Engine, view: SeatView, options: EndgameSearchOptions = {}) {
    const { top = 1, include = [], avoid, tableMegabytes, sharedTable, maxNodes } = options;
    checkEngine(engine);
    checkCount('moves', top, include.length > 0 ? 0 : 1);
    const { kernel } = engine;
    const budget = (this.#budget = new Budget(options));
    const position = latePositionOf(kernel, view, 'endgame');
    const isRepeatable = maxNodes !== undefined;
    const solver = new Solver(kernel, {
      counter: budget,
      avoid,
      tableMegabytes,
      sharedTable,
      isRepeatable,
    });
    const deepening = (from: LatePosition, onTurn: number, count: number): Deepening => {
      const { board, rack, unseen, turnsToStall } = from;
      return new Deepening(solver, { board, racks: [rack, unseen], onTurn, turnsToStall }, count);
    };
    this.#view = { ...view, board: position.board };
    this.#best = top > 0 ? deepening(position, 0, top) : undefined;
    this.#named = include.map((move) => {
      const after = positionAfter(kernel, position, move, 0);
      const endsGame = after.rack.length === 0 || after.turnsToStall === 0;
      return {
        move,
        value: after.score + (endsGame ? rackAdjustment(kernel, after.rack, after.unseen) : 0),
        replies: endsGame ? undefined : deepening(after, 1, 1),
      };
    });
    const searches = [...this.#named.map(({ replies }) => replies), this.#best].filter(
      (search) => search !== undefined,
    );
    const firstEstimates = searches.map((search) => search.search(0));
    // Each gets its first move at once, so that there is always a result.
    for (const work of firstEstimates) work.next();
    this.#slicer = new Slicer(
      this.#deepen(solver, searches, firstEstimates.at(-1), options),
      budget.now,
    );
  }

  /** Whether every line is proven, or a limit is reached. */
  get isDone(): boolean {
    return this.#slicer.isDone;
  }

  /** The lines so far, best first. A very short time may leave fewer than `top`. */
  get result(): EndgameResult[] {
    const named = this.#named.map(({ move, value, replies }) => {
      const reply = replies?.ranking[0]!.result ?? { value: 0, exact: true, line: [], depth: 0 };
      const line = [move, ...reply.line];
      return { value: value - reply.value, exact: reply.exact, line, depth: reply.depth + 1 };
    });
    const results = this.#best?.ranking.map(({ result }) => result) ?? [];
    for (const result of named) {
      const isSame = sameMoveAs(result.line[0]!, this.#view);
      const at = results.findIndex(({ line }) => isSame(line[0]!));
      if (at < 0) results.push(result);
      else if (!results[at]!.exact && result.exact) results[at] = result;
    }
    const canProve = allPlaysAreSearched(this.#view.rules);
    const { nodes } = this.#budget;
    return results
      .map((result) => ({
        ...result,
        line: [...result.line],
        exact: result.exact && canProve,
        nodes,
      }))
      .sort((a, b) => b.value - a.value);
  }

  /** Searches for about so long, by default 50 ms; with `Infinity`, until it is done. */
  step(milliseconds?: number): void {
    this.#slicer.step(milliseconds);
  }

  *#deepen(
    solver: Solver,
    searches: readonly Deepening[],
    firstEstimates: Work | undefined,
    { isHelper, onProgress }: EndgameSearchOptions,
  ): Work {
    const { isSpent, isOverdue } = this.#budget;
    if (firstEstimates) yield* until(isOverdue, firstEstimates);
    onProgress?.(this.result);
    for (const depth of DEPTHS.slice(isHelper ? -1 : 1)) {
      const open = searches.filter(({ isProven }) => !isProven);
      if (open.length === 0 || isSpent()) break;
      for (const search of open) {
        yield* until(isSpent, search.search(depth));
        search.salvage();
      }
      onProgress?.(this.result);
    }
    solver.release();
  }
}

/**
 * Finds the best play for both sides once the bag is empty, when the unseen tiles are the other
 * rack. If a limit stops it first, it gives the best line that it has, with `exact: false`.
 *
 * @throws `ValueError` if the bag holds tiles (it says how many), more than two are playing, the
 * rack is not wholly known or the game is over.
 * @category Endgames
 * @example
 * ```ts
 * import { buildLexicon } from '@tilerack/lexicon';
 * import { createView } from '@tilerack/scrabble-utils';
 * const engine = new Engine({ lexicon: buildLexicon(['at', 'cat']) });
 * const start = createView({ racks: [[...'CAT']] });
 * const view = { ...start, unseen: { Q: 1 }, bagSize: 0, tileCounts: [3, 1] };
 * solveEndgame(engine, view, { seconds: 1 }).value; // => 30
 * solveEndgame(engine, view, { first: { type: 'pass' } }).exact; // => true
 * ```
 */
export function solveEndgame(
  engine: Engine,
  view: SeatView,
  options: EndgameOptions = {},
): EndgameResult {
  const { first, onProgress } = options;
  const search = new EndgameSearch(engine, view, {
    ...options,
    top: first ? 0 : 1,
    include: first ? [first] : [],
    onProgress: onProgress && (([best]) => onProgress(best!)),
  });
  search.step(Infinity);
  return search.result[0]!;
}

/**
 * The best few first moves of an endgame, best first, each with its line. It throws as
 * {@link solveEndgame} does.
 *
 * @category Endgames
 * @example
 * ```ts
 * import { buildLexicon } from '@tilerack/lexicon';
 * import { createView } from '@tilerack/scrabble-utils';
 * const engine = new Engine({ lexicon: buildLexicon(['at', 'cat']) });
 * const start = createView({ racks: [[...'CAT']] });
 * const view = { ...start, unseen: { Q: 1 }, bagSize: 0, tileCounts: [3, 1] };
 * rankEndgameMoves(engine, view, { top: 4 }).map(({ value }) => value); // => [30, 30, 30, 30]
 * ```
 */
export function rankEndgameMoves(
  engine: Engine,
  view: SeatView,
  options: EndgameRankOptions = {},
): EndgameResult[] {
  const search = new EndgameSearch(engine, view, { ...options, top: options.top ?? 5 });
  search.step(Infinity);
  return search.result;
}
