// What a move of the suite is worth, by searches far longer than a master's. Every move of a
// position meets the same deals, and none of them is a deal that a master sees.
import {
  type Move,
  type Random,
  type SeatView,
  seededRandom,
  stallLength,
} from '@tilerack/scrabble-utils';
import { chanceAtDepth, depthHeldFor, Estimator } from '../src/endgame/estimate.js';
import { solveEndgame } from '../src/endgame/solve.js';
import type { Engine } from '../src/engine.js';
import { Dealer } from '../src/evaluation/dealer.js';
import type { Start } from '../src/evaluation/lookahead.js';
import { LONG_PLAYOUTS_BELOW } from '../src/evaluation/playouts.js';
import { evaluationOf, outlookAfter } from '../src/evaluation/ranking.js';
import type { Kernel } from '../src/kernel/kernel.js';
import { packMove } from '../src/kernel/move-codec.js';
import { Field, keptValueOf } from '../src/kernel/move-list.js';
import { Playout } from '../src/kernel/playout.js';
import { rising } from '../src/multisets.js';
import { Mean } from '../src/racing/tally.js';
import { inferLeaves } from '../src/simulation/inference.js';
import { resultOf } from '../src/simulation/win-chance.js';
import { spreadIn } from '../src/turn-rules.js';
import type { SuitePosition } from './suite-positions.js';

const DEALS = { early: 1200, late: 360 };
/** A playout's endgame is searched so deep, and one of the suite's own for so many positions. */
const ENDING_DEPTH = 3;
const ENDGAME_NODES = 100_000;
/** Late in the game each side chooses among so many moves by their outlooks, as `expert` does. */
const LATE_CHOICES = 12;
/** A blocked board would never empty the bag. */
const MOST_TURNS = 20;

/** The chance of winning after a move, by two turns each of best equity. */
function playFourPlies(kernel: Kernel, start: Start, move: Int32Array, random: Random): number {
  const { lookahead, network } = evaluationOf(kernel);
  lookahead.place(move);
  lookahead.deal(start, move, random);
  lookahead.playOn(random);
  lookahead.playOn(random);
  const { winChance } = lookahead.describe().judge(network);
  lookahead.rewind();
  return winChance;
}

function bestByOutlook(kernel: Kernel, start: Start): Int32Array {
  const { moves, rack } = kernel;
  rack.load(start.rack, start.rack.length);
  kernel.valueLeaves();
  kernel.findMoves(LATE_CHOICES, start.bag.length);
  return Array.from({ length: moves.count }, (_, index) => {
    const move = moves.data.slice(index * Field.Count, (index + 1) * Field.Count);
    return { move, merit: outlookAfter(kernel, start, move).merit };
  }).reduce((best, next) => (next.merit > best.merit ? next : best)).move;
}

/** The chance of the side on turn, with the bag taken to be empty. */
function searchEnding(kernel: Kernel, { rack, otherRack, lead }: Start): number {
  const turnsToStall = stallLength(kernel.rules, 2);
  const racks = [rack, otherRack] as const;
  const deal = { board: kernel.grid.toBoard(), racks, onTurn: 0, turnsToStall };
  const estimate = Estimator.of(kernel).estimate(deal, ENDING_DEPTH, () => false)!;
  return chanceAtDepth(lead + estimate.value, depthHeldFor(estimate, ENDING_DEPTH));
}

/** The chance of winning after a move, by outlooks until the bag is empty, and then a search. */
function playToTheEnd(kernel: Kernel, first: Start, firstMove: Int32Array, random: Random): number {
  const playout = new Playout(kernel);
  let [start, move, turns] = [first, firstMove, 0];
  for (;;) {
    playout.deal([start.rack, start.otherRack], [0, 0], start.bag);
    playout.loadRack();
    playout.place(move, 0);
    playout.finishTurn(move, 0, random);
    start = {
      rack: rising(playout.racks[1]!),
      otherRack: rising(playout.racks[0]!),
      bag: [...playout.bag],
      lead: -start.lead - move[Field.Score]!,
      otherKept: keptValueOf(move),
    };
    if (++turns === MOST_TURNS || start.bag.length === 0) break;
    move = bestByOutlook(kernel, start);
  }
  const chance = searchEnding(kernel, start);
  playout.rewind(0);
  return turns % 2 === 0 ? chance : 1 - chance;
}

function valueInEndgame(engine: Engine, view: SeatView, first: Move): number {
  return resultOf(
    spreadIn(view) + solveEndgame(engine, view, { first, maxNodes: ENDGAME_NODES }).value,
  );
}

/** Each move's chance of winning. */
export function valueMoves(
  engine: Engine,
  { id, view }: SuitePosition,
  moves: readonly Move[],
): number[] {
  if (view.bagSize === 0) return moves.map((move) => valueInEndgame(engine, view, move));
  const { kernel } = engine;
  const hasKept = view.scorelessTurns === 0 && view.lastPlay;
  const leaves = hasKept ? inferLeaves(engine, view, { seed: id }).leaves : [];
  const isLate = view.bagSize < LONG_PLAYOUTS_BELOW;
  evaluationOf(kernel);
  return moves.map((move) => {
    const random = seededRandom(id, 1);
    const dealer = new Dealer(kernel, view, { random: seededRandom(id, 2), leaves });
    const mean = new Mean();
    kernel.show(view);
    const packed = packMove(kernel, view, move);
    while (mean.count < DEALS[isLate ? 'late' : 'early']) {
      const start = dealer.dealFor(mean.count);
      mean.add((isLate ? playToTheEnd : playFourPlies)(kernel, start, packed, random));
    }
    return mean.value;
  });
}
