import type { Move, Random, SeatView } from '@tilerack/scrabble-utils';
import { MOST_IN_BAG } from '../endgame/late-position.js';
import { EndgameSearch } from '../endgame/solve.js';
import { canJudge } from '../evaluation/ranking.js';
import type { PreEndgameMove } from '../pre-endgame/result.js';
import { PreEndgameSearch } from '../pre-endgame/search.js';
import { type SimulatedMove, Simulation } from '../simulation/simulation.js';
import { meritOf } from '../simulation/tally.js';
import { winChance } from '../simulation/win-chance.js';
import { alreadyDone, mapResult, type SlicedSearch } from '../sliced-search.js';
import { spreadIn, turnsToStallIn } from '../turn-rules.js';
import { growthFor, LATE_BAG, searchByOutlook, seedFrom, type Thinking } from './by-outlook.js';
import { isOpenTo, mayExchange } from './stuck.js';

/** How widely to look, and how far to trust plain equity. */
interface Breadth {
  readonly candidates: number;
  /** How far behind in equity a candidate may be. */
  readonly points: number;
  /** Plain equity weighs as much as so many playouts. */
  readonly trust: number;
}

const MIDGAME: Breadth = { candidates: 8, points: 11, trust: 50 };
/** With few tiles to draw, leave values mean little, and blocking and timing mean a lot. */
const LATE_GAME: Breadth = { candidates: 16, points: 30, trust: 8 };
const PRE_ENDGAME_CANDIDATES = 12;
/** About what a point is worth in a close pre-endgame. */
const WINS_PER_POINT = 0.01;
/** The share of the time given to the search; the rest covers its overrun. */
const SEARCH_SHARE = 0.95;
/** On a clock, so many seconds are never spent. They cover overruns, and the turns' trips to and fro. */
const CLOCK_RESERVE = 2;
const TILES_PER_TURN = 4;
/** Beyond those that the bag allows for: the endgame's turns, and as many again to spare. */
const LAST_TURNS = 3;

/** An even share of a clock's time, over the turns that the player can expect to have left. */
export function secondsOnClock(view: SeatView, millisecondsLeft: number): number {
  const turns = view.bagSize / (TILES_PER_TURN * view.scores.length) + LAST_TURNS;
  return Math.max(0, millisecondsLeft / 1000 - CLOCK_RESERVE) / turns;
}

/** The best of some simulated moves, each pulled towards its plain equity while its playouts are few. */
function bestOnBalance(view: SeatView, moves: readonly SimulatedMove[], trust: number): Move {
  // A pass is here because it ends the game, and then its equity means nothing.
  const winningPass = moves.find(({ move, winChance }) => move.type === 'pass' && winChance === 1);
  if (winningPass) return winningPass.move;
  const lead = spreadIn(view);
  const unseen = view.bagSize + view.rules.rackSize;
  const meritOfAPoint = meritOf(winChance(lead + 1, unseen) - winChance(lead, unseen), 1);
  const worth = (move: SimulatedMove): number =>
    moves[0]!.iterations * meritOf(move.winChance, move.equity) +
    trust * meritOfAPoint * move.staticEquity;
  return moves.reduce((best, move) => (worth(move) > worth(best) ? move : best)).move;
}

function bySimulation(
  view: SeatView,
  thinking: Thinking,
  random: Random,
): SlicedSearch<Move | undefined> {
  const { engine, avoid, seconds, now } = thinking;
  const breadth = view.bagSize > LATE_BAG ? MIDGAME : LATE_GAME;
  const growth = growthFor(seconds);
  const ranked = engine
    .moves(view, { top: Math.round(breadth.candidates * growth), avoid })
    .filter(({ move }) => isOpenTo(view, move));
  const candidates = ranked
    .filter(({ equity }) => equity >= ranked[0]!.equity - breadth.points * growth)
    .map(({ move }) => move);
  if (turnsToStallIn(view) === 1) {
    // A pass would end the game, so weigh it against playing on.
    if (candidates.length === 0) {
      const highest = engine.moves(view, { top: 1, sort: 'score', avoid });
      candidates.push(...highest.map(({ move }) => move));
    }
    candidates.push({ type: 'pass' });
  }
  if (candidates.length < 2) return alreadyDone(candidates[0]);
  const seed = seedFrom(random);
  const plies = view.scores.length;
  const simulation = new Simulation(engine, view, { candidates, plies, seed, seconds, now });
  return mapResult(simulation, ({ moves }) => bestOnBalance(view, moves, breadth.trust));
}

/**
 * The best of a pre-endgame's moves. It gives up its turn on no estimate that may be luck. While
 * few draws are searched, spread is the steadier guide, so it counts for more the wider the interval.
 */
function bestBeforeTheEnd(view: SeatView, moves: readonly PreEndgameMove[]): Move | undefined {
  const play = moves.find(({ move }) => move.type === 'play');
  const [leader, ...others] = moves.filter(({ move, estimate }) => {
    if (move.type === 'exchange' && !mayExchange(view)) return false;
    return move.type === 'play' || !play || !estimate || estimate.low > play.winChance;
  });
  if (!leader?.estimate) return leader?.move;
  const winsPerPoint = WINS_PER_POINT * (leader.estimate.high - leader.estimate.low);
  const worth = ({ winChance, value }: PreEndgameMove): number => winChance + winsPerPoint * value;
  return others
    .filter(({ draws }) => draws.length > 0)
    .reduce((best, move) => (worth(move) > worth(best) ? move : best), leader).move;
}

/**
 * Plays out until the bag is nearly empty, by the evaluation in the games that it suits. From then
 * on, between two players, it searches.
 */
export function thinkLikeAMaster(
  view: SeatView,
  thinking: Thinking,
  random: Random,
): SlicedSearch<Move | undefined> {
  const { engine, avoid, now } = thinking;
  const seconds = thinking.seconds * SEARCH_SHARE;
  // The evaluation does not know that idle turns can end a game.
  if (canJudge(view) && turnsToStallIn(view) > 2)
    return searchByOutlook(view, { ...thinking, seconds }, random);
  if (view.scores.length > 2 || view.bagSize > MOST_IN_BAG)
    return bySimulation(view, { ...thinking, seconds }, random);
  const limits = { avoid, seconds, now };
  if (view.bagSize === 0)
    return mapResult(new EndgameSearch(engine, view, limits), ([best]) => best!.line[0]);
  const candidates = Math.round(PRE_ENDGAME_CANDIDATES * growthFor(seconds));
  const search = new PreEndgameSearch(engine, view, { ...limits, candidates });
  return mapResult(search, ({ moves }) => bestBeforeTheEnd(view, moves));
}
