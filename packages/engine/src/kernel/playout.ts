import type { Random } from '@tilerack/scrabble-utils';
import type { Kernel } from './kernel.js';
import { Span } from './layouts.js';
import { Field } from './move-list.js';

/** A game played on in the kernel's own numbers, for simulation and training, and then taken back. */
export class Playout {
  /** By player. */
  readonly racks: number[][] = [];
  readonly scores: number[] = [];
  /** Tiles are drawn from its end. */
  readonly bag: number[] = [];
  onTurn = 0;
  /** Whether the last move emptied a rack for good. */
  isOut = false;
  readonly #kernel: Kernel;
  /** The span and the filled places of each play made. */
  readonly #made: number[] = [];

  constructor(kernel: Kernel) {
    this.#kernel = kernel;
  }

  /** Starts from the grid as it stands: each player holds their tiles, and draws up to their count. */
  deal(
    held: readonly (readonly number[])[],
    counts: readonly number[],
    bag: readonly number[],
  ): void {
    copy(bag, this.bag);
    this.racks.length = this.scores.length = counts.length;
    for (let player = 0; player < counts.length; player++) {
      copy(held[player] ?? [], (this.racks[player] ??= []));
      this.#draw(this.racks[player]!, counts[player]!);
      this.scores[player] = 0;
    }
    this.onTurn = 0;
    this.isOut = false;
  }

  /** Puts the rack of the player on turn in the kernel. */
  loadRack(): void {
    const rack = this.racks[this.onTurn]!;
    this.#kernel.rack.load(rack, rack.length);
  }

  /** Leaves the best move of the player on turn first in the list of the kernel, or of one with the same board. */
  findBest(kernel = this.#kernel): void {
    const rack = this.racks[this.onTurn]!;
    kernel.rack.load(rack, rack.length);
    if (this.bag.length > 0) kernel.valueLeaves();
    else kernel.valueLastTiles(this.othersPoints(this.onTurn));
    kernel.findMoves(1, this.bag.length);
  }

  /** The face value of all racks but one. */
  othersPoints(player: number): number {
    let points = 0;
    for (let other = 0; other < this.racks.length; other++) {
      if (other !== player) points += this.#kernel.codes.sum(this.racks[other]!);
    }
    return points;
  }

  /** What counting the racks would now add to a player's score. */
  endingPoints(player: number): number {
    const { codes, rules } = this.#kernel;
    const isDouble = rules.ending.goingOut === 'double';
    if (this.racks[player]!.length === 0) return this.othersPoints(player) * (isDouble ? 2 : 1);
    return this.isOut && isDouble ? 0 : -codes.sum(this.racks[player]!);
  }

  /** Puts a move on the board. It starts at `at` in `data`, in the fields of a move list. */
  place(data: Int32Array, at: number): void {
    const span = data[at + Field.Span]!;
    if (span === Span.None) return;
    const { grid } = this.#kernel;
    this.#made.push(
      span,
      grid.place(span, data[at + Field.TilesLow]!, data[at + Field.TilesHigh]!),
    );
  }

  /** Does the rest of a move from the kernel's rack: scores it, draws, and hands the turn on. */
  finishTurn(data: Int32Array, at: number, random: Random): void {
    const { tiles, size } = this.#kernel.rack;
    const { bag } = this;
    const used = data[at + Field.Used]!;
    const rack = this.racks[this.onTurn]!;
    let kept = 0;
    for (let slot = 0; slot < size; slot++) if (!((used >> slot) & 1)) rack[kept++] = tiles[slot]!;
    while (rack.length > kept) rack.pop();
    this.#draw(rack, this.#kernel.rules.rackSize);
    if (data[at + Field.Span] === Span.None) {
      for (let slot = 0; slot < size; slot++) {
        if (!((used >> slot) & 1)) continue;
        const place = Math.floor(random() * (bag.length + 1));
        bag.push(bag[place] ?? 0);
        bag[place] = tiles[slot]!;
      }
    }
    this.scores[this.onTurn]! += data[at + Field.Score]!;
    this.isOut = rack.length === 0;
    this.onTurn = (this.onTurn + 1) % this.racks.length;
  }

  /** How many plays are on the board that {@link Playout.rewind} can take back. */
  get depth(): number {
    return this.#made.length / 2;
  }

  /** Takes plays off the board until only the first `depth` are left. */
  rewind(depth: number): void {
    while (this.depth > depth) {
      const filled = this.#made.pop()!;
      this.#kernel.grid.lift(this.#made.pop()!, filled);
    }
  }

  #draw(rack: number[], count: number): void {
    while (rack.length < count && this.bag.length > 0) rack.push(this.bag.pop()!);
  }
}

function copy(from: readonly number[], to: number[]): void {
  while (to.length > from.length) to.pop();
  for (let i = 0; i < from.length; i++) to[i] = from[i]!;
}
