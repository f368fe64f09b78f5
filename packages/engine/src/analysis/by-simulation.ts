import type { Move, SeatView } from '@tilerack/scrabble-utils';
import type { Engine } from '../engine.js';
import { runSimulationBatch, Sample, type SimulationBatch } from '../simulation/batch.js';
import { simulate } from '../simulation/simulate.js';
import { Tally } from '../simulation/tally.js';
import { sameMoveAs } from '../turn-rules.js';
import type { Choice, Comparison, Effort, Valuation } from './comparison.js';

const FINALISTS = 4;
/** The first cut takes this share of the effort, and looks at more moves when there is more. */
const SCREENING = { share: 0.3, candidates: 10, deepCandidates: 20, deepFrom: 1000 };
const LONGEST_ROUND = 64;
/** A gap of fewer standard errors may be luck. */
const CLEAR_ERRORS = 2;

function findFinalists(engine: Engine, view: SeatView, effort: Effort): Move[] {
  const { iterations, seconds, now, seed, avoid } = effort;
  const isDeep = iterations < Infinity ? iterations >= SCREENING.deepFrom : seconds >= 2;
  const { moves } = simulate(engine, view, {
    candidates: isDeep ? SCREENING.deepCandidates : SCREENING.candidates,
    plies: view.scores.length,
    iterations: Math.ceil(iterations * SCREENING.share),
    seconds: seconds < Infinity ? seconds * SCREENING.share : undefined,
    now,
    seed,
    avoid,
  });
  return moves.slice(0, FINALISTS).map(({ move }) => move);
}

/** Plays a batch out. A move that forfeits its points starts from a score that much lower. */
function playOut(
  engine: Engine,
  batch: Omit<SimulationBatch, 'moves'>,
  choices: readonly Choice[],
): Float64Array {
  const samples = runSimulationBatch(engine, { ...batch, moves: choices.map(({ move }) => move) });
  choices.forEach(({ move, forfeit }, index) => {
    if (forfeit === 0) return;
    const view = {
      ...batch.view,
      scores: batch.view.scores.with(0, batch.view.scores[0]! - forfeit),
    };
    const own = runSimulationBatch(engine, { ...batch, view, moves: [move] });
    for (let i = 0; i < batch.to - batch.from; i++) {
      const at = (i * choices.length + index) * Sample.Count;
      samples[at + Sample.Win] = own[i * Sample.Count + Sample.Win]!;
      samples[at + Sample.Gain] = own[i * Sample.Count + Sample.Gain]! - forfeit;
    }
  });
  return samples;
}

/**
 * Playouts go once round the table. This picks a few finalists by a short simulation, then
 * plays them and the given moves out on fresh draws, the same for all. So the luck that got a move
 * picked does not count against the player.
 */
export function compareBySimulation(
  engine: Engine,
  view: SeatView,
  given: readonly Choice[],
  effort: Effort,
): Comparison {
  const { iterations, seconds, now, seed } = effort;
  const deadline = now() + 1000 * seconds;
  const isPlayed = given[0] ? sameMoveAs(given[0].move, view) : () => false;
  const finalists = findFinalists(engine, view, effort).filter((move) => !isPlayed(move));
  const choices = [...given, ...finalists.map((move) => ({ move, forfeit: 0 }))];
  const tally = new Tally(choices.length);
  const task = { view, opponentTiles: [], plies: view.scores.length, seed: seed ^ 1 };
  let done = 0;
  do {
    const size = seconds < Infinity ? Math.max(2, done >> 3) : LONGEST_ROUND;
    const to = Math.min(iterations, done + Math.min(size, LONGEST_ROUND));
    tally.add(playOut(engine, { ...task, from: done, to }, choices), [...choices.keys()]);
    done = to;
  } while (done < iterations && now() < deadline);

  const valued = choices.map(({ move }, index): Valuation => ({
    move,
    winChance: tally.wins[index]!.value,
    equity: tally.gains[index]!.value,
    exact: false,
  }));
  return {
    method: 'simulation',
    given: valued.slice(0, given.length),
    others: valued.slice(given.length),
    isClearlyBetter(other) {
      const index = valued.indexOf(other);
      // A few playouts say little about their own error, so the bar rises as Student's t does.
      const errors = CLEAR_ERRORS + (done > 1 ? 10 / (done - 1) : Infinity);
      return tally.merit(index) - tally.merit(0) > errors * tally.gapError(index, 0);
    },
  };
}
