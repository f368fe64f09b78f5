import {
  type Move,
  type Random,
  type SeatView,
  seededRandom,
  stallLength,
} from '@tilerack/scrabble-utils';
import type { Engine } from '../engine.js';
import type { Kernel } from '../kernel/kernel.js';
import { Equity } from '../kernel/layouts.js';
import { Field } from '../kernel/move-list.js';
import { packMove } from '../kernel/move-codec.js';
import { isIdle, turnsToStallIn } from '../turn-rules.js';
import { Playout } from '../kernel/playout.js';
import { shuffle } from '../multisets.js';
import { winChance } from './win-chance.js';

/**
 * Some iterations of a {@link Simulation}. It is plain data, so a worker can run it.
 *
 * @category Simulation
 */
export interface SimulationBatch {
  /** The position. */
  readonly view: SeatView;
  /** The candidates still in the running. */
  readonly moves: readonly Move[];
  /** Tiles known to be on the next player's rack. */
  readonly opponentTiles: readonly string[];
  /** How many replies follow each candidate. */
  readonly plies: number;
  /** With an iteration's number, decides its draws. */
  readonly seed: number;
  /** The first iteration. */
  readonly from: number;
  /** The one after the last. */
  readonly to: number;
}

/** Each playout gives this many numbers. */
export const enum Sample {
  Win,
  /** The change in spread, with the value of the tiles last kept. */
  Gain,
  Plies,
  Count,
}

/** Plays candidates out from one position. */
class Rollouts {
  readonly #kernel: Kernel;
  readonly #batch: SimulationBatch;
  readonly #playout: Playout;
  /** By player: the value of the tiles that they last kept. */
  readonly #kept: number[];
  #turnsToStall = 0;

  constructor(kernel: Kernel, batch: SimulationBatch) {
    this.#kernel = kernel;
    this.#batch = batch;
    this.#playout = new Playout(kernel);
    this.#kept = batch.view.scores.map(() => 0);
  }

  /** Every candidate meets the same racks and the same bag in an iteration, so luck cancels out. */
  run(): Float64Array {
    const { view, moves, opponentTiles, seed, from, to } = this.#batch;
    const kernel = this.#kernel;
    const playout = this.#playout;
    kernel.show(view);
    const candidates = moves.map((move) => packMove(kernel, view, move));
    const held = [
      kernel.codes.encode(view.rack),
      opponentTiles.map((tile) => kernel.codes.codeOf(tile)),
    ];
    const unseen = kernel.codes.encode(view.unseen);
    for (const tile of held[1]!) unseen.splice(unseen.indexOf(tile), 1);
    const bags = Array.from({ length: to - from }, (_, i) => {
      const bag = [...unseen];
      shuffle(bag, seededRandom(seed, 2 * (from + i)));
      return bag;
    });
    // Of a rack that is only partly known, the rest is drawn with the replacements.
    const counts = view.tileCounts.with(0, held[0]!.length);
    const samples = new Float64Array(bags.length * moves.length * Sample.Count);
    candidates.forEach((candidate, index) => {
      playout.place(candidate, 0);
      const { depth } = playout;
      bags.forEach((bag, i) => {
        playout.deal(held, counts, bag);
        const at = (i * moves.length + index) * Sample.Count;
        samples[at + Sample.Plies] = this.#playOn(
          candidate,
          seededRandom(seed, 2 * (from + i) + 1),
        );
        this.#judge(samples, at);
        playout.rewind(depth);
      });
      playout.rewind(0);
    });
    return samples;
  }

  /**
   * Follows the candidate with best-equity replies: `plies` of them, or to the end once the bag is
   * empty. Idle turns end the game as the rules say.
   */
  #playOn(candidate: Int32Array, random: Random): number {
    const playout = this.#playout;
    const { moves } = this.#kernel;
    const wanted = this.#batch.plies;
    this.#kept.fill(0);
    this.#turnsToStall = Math.max(1, turnsToStallIn(this.#batch.view));
    playout.loadRack();
    this.#finish(candidate, random);
    let plies = 0;
    let passes = 0;
    while (
      !playout.isOut &&
      this.#turnsToStall > 0 &&
      (playout.bag.length > 0 ? plies < wanted : passes < playout.racks.length)
    ) {
      if (this.#turnsToStall === 1 && this.#spreadOf(playout.onTurn, this.#endingPoints()) > 0) {
        // A pass ends the game, and wins it.
        this.#turnsToStall = 0;
        break;
      }
      playout.findBest();
      // With no bag to exchange with, it finds the best move that keeps the game going.
      if (this.#turnsToStall === 1 && this.#isIdle(moves.data)) this.#kernel.findMoves(1, 0);
      const used = moves.get(0, Field.Used);
      passes = used === 0 && playout.bag.length === 0 ? passes + 1 : 0;
      // The last reply is only scored, so it need not go on the board.
      if (++plies < wanted || playout.bag.length <= this.#kernel.rack.sizes[used]!)
        playout.place(moves.data, 0);
      this.#finish(moves.data, random);
    }
    return plies;
  }

  #isIdle(move: Int32Array): boolean {
    const { rules, rack } = this.#kernel;
    return isIdle(rules, rack.sizes[move[Field.Used]!]!, move[Field.Score]!);
  }

  #finish(move: Int32Array, random: Random): void {
    const afresh = stallLength(this.#kernel.rules, this.#kept.length);
    this.#turnsToStall = this.#isIdle(move) ? this.#turnsToStall - 1 : afresh;
    this.#kept[this.#playout.onTurn] = move[Field.Equity]! / Equity.Point - move[Field.Score]!;
    this.#playout.finishTurn(move, 0, random);
  }

  #endingPoints(): number[] {
    return this.#kept.map((_, player) => this.#playout.endingPoints(player));
  }

  /** With more than two players, the spread is against the best of the others. */
  #spreadOf(seat: number, racksWorth: readonly number[]): number {
    const { scores: before } = this.#batch.view;
    const playout = this.#playout;
    let best = -Infinity;
    let own = 0;
    for (let player = 0; player < before.length; player++) {
      const total = before[player]! + playout.scores[player]! + racksWorth[player]!;
      if (player === seat) own = total;
      else best = Math.max(best, total);
    }
    return own - best;
  }

  #judge(samples: Float64Array, at: number): void {
    const { scores: before } = this.#batch.view;
    const playout = this.#playout;
    const isOver = playout.bag.length === 0 || this.#turnsToStall === 0;
    const spread = this.#spreadOf(0, isOver ? this.#endingPoints() : this.#kept);
    const unseen = isOver ? 0 : playout.bag.length + this.#kernel.rules.rackSize;
    samples[at + Sample.Win] =
      playout.onTurn === 0 ? winChance(spread, unseen) : 1 - winChance(-spread, unseen);
    samples[at + Sample.Gain] = spread - (before[0]! - Math.max(...before.slice(1)));
  }
}

/**
 * Plays out a batch, in this thread. The samples go back to {@link Simulation.record}.
 * Call `engine.speedUp()` first.
 *
 * @category Simulation
 */
export function runSimulationBatch(engine: Engine, batch: SimulationBatch): Float64Array {
  return new Rollouts(engine.kernel, batch).run();
}
