// The master in the games that the evaluation suits: inference, playouts, and search near the end.
import type { Move, Random, SeatView, WordList } from '@tilerack/scrabble-utils';
import { MOST_IN_BAG } from '../endgame/late-position.js';
import type { Engine } from '../engine.js';
import { Playouts } from '../evaluation/playouts.js';
import { type Candidate, rankByOutlook } from '../evaluation/ranking.js';
import { PreEndgameSearch } from '../pre-endgame/search.js';
import { Inference, type LikelyLeave } from '../simulation/inference.js';
import { Simulation } from '../simulation/simulation.js';
import { meritOf } from '../simulation/tally.js';
import {
  Budget,
  inSteps,
  mapResult,
  type SlicedSearch,
  Slicer,
  type Work,
} from '../sliced-search.js';
import { sameMoveAs, spreadIn } from '../turn-rules.js';
import { isOpenTo } from './stuck.js';

/** What the master thinks with. */
export interface Thinking {
  readonly engine: Engine;
  readonly avoid: WordList | undefined;
  readonly seconds: number;
  readonly now: () => number;
}

/** What a search that solves its endgames makes of a move. */
interface Finding {
  readonly move: Move;
  readonly merit: number;
  /** Its standard error. */
  readonly error: number;
}

/** With so few tiles to draw, leave values mean little, and blocking and timing mean a lot. */
export const LATE_BAG = 10;
/** Breadths are for this much time, and grow slowly with more. */
const BASE_SECONDS = 0.25;
/** Inference takes at most this share of the time, and plans on so many racks for each second of it. */
const INFERENCE = { share: 0.2, racksPerSecond: 20_000, mostRacks: 8000 };
/** Searching each deal's endgame pays from so many seconds, times the square of the bag's size. */
const SEARCH_PAYS_FROM = 0.02;
/** Before such a search, playouts take this share of the time to choose so many moves, or more. */
const HEATS = { share: 0.3, finalists: 4 };
/** A pass is slow to search, so it joins them only with so many times that time. */
const PASS_FROM = 10;
/** About how far playouts that end greedily miss the gap between two moves' chances. */
const GREEDY_ERROR = 0.07;
/** An interval that holds nine times in ten is so many standard errors wide. */
const INTERVAL_ERRORS = 3.3;

/** More time goes partly to more candidates. */
export function growthFor(seconds: number): number {
  return Math.min(3, Math.max(1, (seconds / BASE_SECONDS) ** 0.25));
}

export function seedFrom(random: Random): number {
  return Math.floor(random() * 2 ** 32);
}

/** What the other player may have kept, if their last turn was a play that kept anything. */
function* guessLeaves(
  view: SeatView,
  { engine, now, ...thinking }: Thinking,
  random: Random,
): Work<readonly LikelyLeave[]> {
  const { lastPlay, scorelessTurns, rules } = view;
  if (!lastPlay || scorelessTurns > 0 || lastPlay.placed.length === rules.rackSize) return [];
  const seconds = thinking.seconds * INFERENCE.share;
  const racks = Math.min(INFERENCE.mostRacks, 1 + Math.floor(seconds * INFERENCE.racksPerSecond));
  const inference = new Inference(engine, view, { racks, seconds, now, seed: seedFrom(random) });
  return (yield* inSteps(inference)).leaves;
}

function searchFinalists(
  view: SeatView,
  { engine, ...limits }: Thinking,
  candidates: readonly Move[],
  random: Random,
): SlicedSearch<Finding[]> {
  const meritAfter = (win: number, gain: number): number => meritOf(win, spreadIn(view) + gain);
  if (view.bagSize > MOST_IN_BAG) {
    const options = { ...limits, candidates, seed: seedFrom(random) };
    return mapResult(new Simulation(engine, view, options), ({ moves }) =>
      moves.map(({ move, winChance, equity, winChanceError, iterations }) => ({
        move,
        merit: meritAfter(winChance, equity),
        // A few playouts may agree by luck, and so show no error.
        error: Math.max(winChanceError, 1 / iterations),
      })),
    );
  }
  return mapResult(new PreEndgameSearch(engine, view, { ...limits, candidates }), ({ moves }) =>
    moves.map(({ move, winChance, value, estimate }) => ({
      move,
      merit: meritAfter(winChance, value),
      error: estimate ? (estimate.high - estimate.low) / INTERVAL_ERRORS : 0,
    })),
  );
}

/**
 * The best finalist, where each one's playouts and its finding count by their precision. A pass has
 * no playouts, and must be ahead by two standard errors.
 */
function weigh(
  view: SeatView,
  finalists: readonly Candidate[],
  findings: readonly Finding[],
): Move {
  const rows = finalists.map(({ move, merit }) => {
    const isSame = sameMoveAs(move, view);
    const finding = findings.find((one) => isSame(one.move))!;
    const weight = GREEDY_ERROR ** 2 / (GREEDY_ERROR ** 2 + finding.error ** 2);
    return { move, merit, weight, gap: finding.merit - merit };
  });
  // What the playouts missed in the moves searched best, they probably missed in the others too.
  const weights = rows.reduce((sum, { weight }) => sum + weight, 0);
  const shared = rows.reduce((sum, { weight, gap }) => sum + weight * gap, 0) / (weights || 1);
  const passes = findings.filter(({ move }) => move.type === 'pass');
  return [
    ...rows.map(({ move, merit, weight, gap }) => ({
      move,
      worth: merit + shared + weight * (gap - shared),
    })),
    ...passes.map(({ move, merit, error }) => ({ move, worth: merit - 2 * error })),
  ].reduce((best, next) => (next.worth > best.worth ? next : best)).move;
}

/** Plays out the best moves by outlook. Near the end, where there is time, the best of those are searched. */
export function searchByOutlook(
  view: SeatView,
  thinking: Thinking,
  random: Random,
): SlicedSearch<Move | undefined> {
  const { engine, avoid, seconds, now } = thinking;
  const budget = new Budget({ seconds, now });
  const ranked = rankByOutlook(engine.kernel, view, avoid).filter(({ move }) =>
    isOpenTo(view, move),
  );
  let bestSoFar = (): Move | undefined => ranked[0]?.move;

  function* think(): Work {
    if (ranked.length === 0) return;
    const ample = view.bagSize > LATE_BAG ? 0 : seconds / (SEARCH_PAYS_FROM * view.bagSize ** 2);
    const leaves = yield* guessLeaves(view, thinking, random);
    const playouts = new Playouts(engine.kernel, view, ranked, {
      seconds: budget.secondsLeft * (ample >= 1 ? HEATS.share : 1),
      growth: growthFor(seconds),
      now,
      random,
      leaves,
    });
    bestSoFar = () => playouts.result[0]!.move;
    const standings = yield* inSteps(playouts);
    if (!(ample >= 1) || budget.isSpent()) return;
    const finalists = standings.slice(
      0,
      Math.round(HEATS.finalists * growthFor(ample * BASE_SECONDS)),
    );
    const moves = finalists.map(({ move }) => move);
    if (ample >= PASS_FROM && view.bagSize <= MOST_IN_BAG) moves.push({ type: 'pass' });
    const search = searchFinalists(
      view,
      { ...thinking, seconds: budget.secondsLeft },
      moves,
      random,
    );
    bestSoFar = () => weigh(view, finalists, search.result);
    yield* inSteps(search);
  }

  const slicer = new Slicer(think(), now);
  return {
    get isDone() {
      return slicer.isDone;
    },
    get result() {
      return bestSoFar();
    },
    step: (milliseconds) => slicer.step(milliseconds),
  };
}
