import type { SeatView } from '@tilerack/scrabble-utils';
import type { EndgameLimits } from '../endgame/solve.js';
import { solvePreEndgame } from '../pre-endgame/search.js';
import { type EndgameResult, rankEndgameMoves, solveEndgame } from '../endgame/solve.js';
import type { Engine } from '../engine.js';
import { byMerit } from '../simulation/tally.js';
import { winChance } from '../simulation/win-chance.js';
import { sameMoveAs } from '../turn-rules.js';
import type { Choice, Comparison, Effort, Valuation } from './comparison.js';

/** Positions that a turn's search may visit for each iteration that a simulation would run. */
const NODES_PER_ITERATION = { endgame: 400, preEndgame: 120 };
const ENDGAME_MOVES = 3;
const PRE_ENDGAME_MOVES = 8;
/** An unfinished search may be out by about so many points, or so much of a win. */
const DOUBT = { points: 5, wins: 0.1 };

function limitsOf(
  { iterations, seconds, now, avoid }: Effort,
  nodes: number,
  share = 1,
): EndgameLimits {
  return {
    maxNodes: share * iterations * nodes,
    seconds: share * seconds,
    now,
    avoid,
  };
}

function isClearlyBetter(other: Valuation, played: Valuation): boolean {
  if (other.exact && played.exact) return byMerit(other, played) < 0;
  return (
    other.equity - played.equity > DOUBT.points ||
    (other.winChance - played.winChance > DOUBT.wins && other.equity - played.equity > 2)
  );
}

/** With the bag empty the other rack is plain to see, so the moves are searched to the end. */
export function compareInEndgame(
  engine: Engine,
  view: SeatView,
  choices: readonly Choice[],
  effort: Effort,
): Comparison {
  const spread = view.scores[0]! - view.scores[1]!;
  const valueOf = (
    { value, exact, line: [move, ...sequel] }: EndgameResult,
    forfeit = 0,
  ): Valuation => {
    const margin = spread + value - forfeit;
    const chance = exact ? winChance(margin, 0) : 1 / (1 + Math.exp(-margin / DOUBT.points));
    return { move: move!, winChance: chance, equity: value - forfeit, exact, sequel };
  };
  const ranking = rankEndgameMoves(engine, view, {
    ...limitsOf(effort, NODES_PER_ITERATION.endgame, 2 / 3),
    top: ENDGAME_MOVES,
  });
  const given = choices.map(({ move, forfeit }) => {
    const isSame = sameMoveAs(move, view);
    const result =
      ranking.find(({ line }) => isSame(line[0]!)) ??
      solveEndgame(engine, view, {
        ...limitsOf(effort, NODES_PER_ITERATION.endgame, 1 / 3 / choices.length),
        first: move,
      });
    return valueOf(result, forfeit);
  });
  const isPlayed = sameMoveAs(choices[0]!.move, view);
  return {
    method: 'endgame',
    given,
    others: ranking.filter(({ line }) => !isPlayed(line[0]!)).map((result) => valueOf(result)),
    isClearlyBetter: (other) => isClearlyBetter(other, given[0]!),
  };
}

/** With one tile in the bag, each move is searched for every tile that it could be. */
export function compareInPreEndgame(
  engine: Engine,
  view: SeatView,
  choices: readonly Choice[],
  effort: Effort,
): Comparison {
  const isPlayed = sameMoveAs(choices[0]!.move, view);
  const others = engine
    .moves(view, { top: PRE_ENDGAME_MOVES, avoid: effort.avoid })
    .map(({ move }) => move)
    .filter((move) => move.type === 'play' && !isPlayed(move));
  const candidates = [...choices.map(({ move }) => move), ...others];
  const { moves } = solvePreEndgame(engine, view, {
    ...limitsOf(effort, NODES_PER_ITERATION.preEndgame),
    candidates,
  });
  const valued = candidates.map((candidate): Valuation => {
    const { move, winChance: chance, value, exact } = moves.find(({ move }) => move === candidate)!;
    return { move, winChance: chance, equity: value, exact };
  });
  return {
    method: 'pre-endgame',
    given: valued.slice(0, choices.length),
    others: valued.slice(choices.length),
    isClearlyBetter: (other) => isClearlyBetter(other, valued[0]!),
  };
}
