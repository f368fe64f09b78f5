import type { Move, Random, SeatView, WordList } from '@tilerack/scrabble-utils';
import { solvePreEndgame } from '../pre-endgame/search.js';
import { solveEndgame } from '../endgame/solve.js';
import type { Engine } from '../engine.js';
import { turnsToStallIn } from '../turn-rules.js';
import { simulate } from '../simulation/simulate.js';
import type { SimulatedMove } from '../simulation/simulation.js';
import { meritOf } from '../simulation/tally.js';
import { winChance } from '../simulation/win-chance.js';
import { isOpenTo, mayExchange } from './stuck.js';

/** What the master thinks with. */
export interface Thinking {
  readonly engine: Engine;
  readonly avoid: WordList | undefined;
  readonly seconds: number;
  readonly now: () => number;
}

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
const LATE_BAG = 10;
/** The breadths are for this much time, and grow slowly with more. */
const BASE_SECONDS = 0.25;
/** The share of the time given to the search; the rest covers its overrun. */
const SEARCH_SHARE = 0.95;

/** The best of some simulated moves, each pulled towards its plain equity while its playouts are few. */
function bestOnBalance(view: SeatView, moves: readonly SimulatedMove[], trust: number): Move {
  // A pass is here because it ends the game, and then its equity means nothing.
  const winningPass = moves.find(({ move, winChance }) => move.type === 'pass' && winChance === 1);
  if (winningPass) return winningPass.move;
  const lead = view.scores[0]! - Math.max(...view.scores.slice(1));
  const unseen = view.bagSize + view.rules.rackSize;
  const meritOfAPoint = meritOf(winChance(lead + 1, unseen) - winChance(lead, unseen), 1);
  const worth = (move: SimulatedMove): number =>
    moves[0]!.iterations * meritOf(move.winChance, move.equity) +
    trust * meritOfAPoint * move.staticEquity;
  return moves.reduce((best, move) => (worth(move) > worth(best) ? move : best)).move;
}

function bySimulation(view: SeatView, thinking: Thinking, random: Random): Move | undefined {
  const { engine, avoid, seconds, now } = thinking;
  const breadth = view.bagSize > LATE_BAG ? MIDGAME : LATE_GAME;
  const growth = Math.min(3, Math.max(1, (seconds / BASE_SECONDS) ** 0.25));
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
  if (candidates.length < 2) return candidates[0];
  const seed = Math.floor(random() * 2 ** 32);
  const { moves } = simulate(engine, view, {
    candidates,
    plies: view.scores.length,
    seed,
    seconds,
    now,
  });
  return bestOnBalance(view, moves, breadth.trust);
}

/** Simulates while there are tiles to draw, and between two players searches the last one and the endgame. */
export function chooseLikeAMaster(
  view: SeatView,
  thinking: Thinking,
  random: Random,
): Move | undefined {
  const limits = { ...thinking, seconds: thinking.seconds * SEARCH_SHARE };
  if (view.scores.length > 2 || view.bagSize > 1) return bySimulation(view, limits, random);
  if (view.bagSize === 0) return solveEndgame(thinking.engine, view, limits).line[0];
  const { move } = solvePreEndgame(thinking.engine, view, limits).moves[0]!;
  return move.type === 'exchange' && !mayExchange(view) ? undefined : move;
}
