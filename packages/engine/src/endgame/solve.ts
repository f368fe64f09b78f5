import { ValueError } from '@tilerack/board-utils';
import type { Move, SeatView } from '@tilerack/scrabble-utils';
import { checkEngine } from '../arguments.js';
import type { Engine } from '../engine.js';
import type { EndgameLimits } from './budget.js';
import {
  allPlaysAreSearched,
  rackAdjustment,
  positionAfter,
  latePositionOf,
} from './late-position.js';
import { DEPTHS, type SearchResult, Solver } from './solver.js';
import type { Deal } from './state.js';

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

/** Searches ever deeper for a deal's best few moves, and gives them after each depth. */
function* deepen(solver: Solver, deal: Deal, top: number): Generator<SearchResult[]> {
  let ranking: SearchResult[] = [];
  for (const depth of DEPTHS) {
    const unproven = ranking.findIndex(({ isProven }) => !isProven);
    const found = ranking.slice(0, unproven);
    const taken = new Set(found.map(({ at }) => at));
    const isOpen = (at: number): boolean => !taken.has(at);
    while (found.length < top && (depth === 0 || !solver.budget.isSpent)) {
      const next = solver.search(
        deal,
        depth,
        ranking.find(({ at }) => isOpen(at)),
        isOpen,
      );
      if (!next) break;
      found.push(next);
      taken.add(next.at);
    }
    ranking = [...found, ...ranking.filter(({ at }) => isOpen(at))].slice(0, top);
    yield ranking;
    if (ranking.every(({ isProven }) => isProven) || solver.budget.poll()) return;
  }
}

function findLines(
  engine: Engine,
  solver: Solver,
  deal: Deal,
  top: number,
  onProgress?: (results: EndgameResult[]) => void,
): EndgameResult[] {
  const describe = (ranking: SearchResult[]): EndgameResult[] => {
    const results = ranking.map(({ line, isProven, depth }) => {
      const { value, moves } = solver.playOut(deal, line);
      const plies = isProven ? moves.length : Math.min(depth + 1, moves.length);
      const exact = isProven && allPlaysAreSearched(engine.kernel.rules);
      return { value, exact, line: moves, depth: plies, nodes: solver.budget.nodes };
    });
    return results.sort((a, b) => b.value - a.value);
  };
  let latest: SearchResult[] = [];
  for (latest of deepen(solver, deal, top)) onProgress?.(describe(latest));
  return describe(latest);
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
  checkEngine(engine);
  const { kernel } = engine;
  const { first, onProgress } = options;
  const position = latePositionOf(kernel, view, 0);
  const solver = new Solver(kernel, options);
  const sequel = first && positionAfter(kernel, position, first, 0);
  const { board, rack, unseen, turnsToStall } = sequel ?? position;
  const deal: Deal = { board, racks: [rack, unseen], onTurn: first ? 1 : 0, turnsToStall };
  if (sequel && (rack.length === 0 || turnsToStall === 0)) {
    const value = sequel.score + rackAdjustment(kernel, rack, unseen);
    return { value, exact: true, line: [first], depth: 1, nodes: 0 };
  }
  const whole = ([result]: EndgameResult[]): EndgameResult =>
    sequel
      ? {
          ...result!,
          value: sequel.score - result!.value,
          line: [first, ...result!.line],
          depth: result!.depth + 1,
        }
      : result!;
  return whole(
    findLines(engine, solver, deal, 1, onProgress && ((best) => onProgress(whole(best)))),
  );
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
  const { top = 5, onProgress } = options;
  if (!(top >= 1) || Math.floor(top) !== top) {
    throw new ValueError(`The number of moves must be a whole number above 0, not ${top}.`);
  }
  const { board, rack, unseen, turnsToStall } = latePositionOf(engine.kernel, view, 0);
  const deal: Deal = { board, racks: [rack, unseen], onTurn: 0, turnsToStall };
  return findLines(engine, new Solver(engine.kernel, options), deal, top, onProgress);
}
