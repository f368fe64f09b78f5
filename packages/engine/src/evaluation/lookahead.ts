import type { Random } from '@tilerack/scrabble-utils';
import type { Kernel } from '../kernel/kernel.js';
import { Span } from '../kernel/layouts.js';
import { Field, keptValueOf } from '../kernel/move-list.js';
import { Playout } from '../kernel/playout.js';
import { FirstReplies } from '../simulation/first-replies.js';
import { BoardSurvey } from './board-features.js';
import { Size } from './features.js';
import { Outlook } from './outlook.js';
import { Pool } from './pool.js';
import { describeTiles, type Leave } from './tile-features.js';
import { type TileTraits, tileTraitsOf } from './tile-traits.js';

/** Where a line of play starts, for the player on turn. The board is the kernel's. */
export interface Start {
  /** Of a rack that is only partly known, the rest is drawn with the replacements. */
  readonly rack: readonly number[];
  readonly otherRack: readonly number[];
  /** Tiles are drawn from its end. */
  readonly bag: readonly number[];
  readonly lead: number;
  /** What the tiles that the other side last kept are worth. */
  readonly otherKept: number;
}

/**
 * How searched endgames differ from greedy ones, as fitted on 4,000 from self-play. The side that
 * starts does better by an `edge`, since it can block or plan a way out, give or take a `scale`.
 */
const GREEDY_ENDINGS = {
  outAtOnce: { edge: 0, scale: 0 },
  bingoInReply: { edge: 44, scale: 19 },
  other: { edge: 4.5, scale: 5 },
} as const;

/**
 * Makes a move on the kernel's grid, follows it with the best equity of each side, and describes
 * the first player's outlook after each of their own. Moves are in the fields of a move list.
 */
export class Lookahead {
  /** The last one described. */
  readonly outlook = new Outlook();
  readonly #kernel: Kernel;
  readonly #playout: Playout;
  readonly #traits: TileTraits;
  readonly #pool: Pool;
  readonly #survey: BoardSurvey;
  #lead = 0;
  #otherKept = 0;
  #leave!: Leave;
  #isOver = false;
  /** How many turns have been taken with the bag empty. */
  #endgameTurns = 0;
  #wasBingo = false;

  /** It overwrites the kernel's rack. */
  constructor(kernel: Kernel) {
    this.#kernel = kernel;
    this.#playout = new Playout(kernel);
    this.#traits = tileTraitsOf(kernel);
    this.#pool = new Pool(kernel.codes.kinds);
    this.#survey = new BoardSurvey(kernel.grid, this.outlook.features, this.#traits, this.#pool);
  }

  /** The other side's reply to each first move in each deal, as far as {@link FirstReplies} finds them. */
  findReplies(moves: readonly Int32Array[], starts: readonly Start[]): (Int32Array | undefined)[] {
    const firstReplies = new FirstReplies(this.#kernel, this.#playout, moves);
    return starts.map((start) => {
      this.#dealTiles(start);
      return firstReplies.find();
    });
  }

  /** Puts a first move on the board, where it stays for any number of deals. */
  place(move: Int32Array): void {
    this.rewind();
    this.#playout.place(move, 0);
  }

  /** Takes every play off the board. */
  rewind(): void {
    this.#playout.rewind(0);
  }

  /** Goes back to just after the move that was placed, with these tiles. The bag must hold some. */
  deal(start: Start, move: Int32Array, random: Random): void {
    const playout = this.#playout;
    playout.rewind(move[Field.Span] === Span.None ? 0 : 1);
    this.#dealTiles(start);
    this.#isOver = false;
    this.#endgameTurns = 0;
    this.#lead = start.lead;
    this.#otherKept = start.otherKept;
    playout.loadRack();
    this.#finishOwnTurn(move, random);
  }

  /** Plays a reply that was found beforehand, which starts at `at`. */
  playReply(replies: Int32Array, at: number, random: Random): void {
    this.#playout.loadRack();
    this.#playout.place(replies, at);
    this.#otherKept = keptValueOf(replies, at);
    this.#playout.finishTurn(replies, at, random);
  }

  /** Plays up to the first player's next move or, once the bag is empty, the rest of the game. */
  playOn(random: Random): void {
    const playout = this.#playout;
    const { moves, rack } = this.#kernel;
    for (let passes = 0; !this.#isOver;) {
      playout.findBest();
      playout.place(moves.data, 0);
      if (playout.onTurn === 0 && playout.bag.length > 0)
        return this.#finishOwnTurn(moves.data, random);
      this.#otherKept = keptValueOf(moves.data);
      if (playout.bag.length === 0) this.#endgameTurns++;
      this.#wasBingo = rack.sizes[moves.get(0, Field.Used)] === Size.Rack;
      playout.finishTurn(moves.data, 0, random);
      passes = moves.get(0, Field.Used) === 0 ? passes + 1 : 0;
      this.#isOver = playout.isOut || passes === 2;
    }
  }

  /** The outlook as the line stands, yet to be judged. */
  describe(): Outlook {
    const { outlook } = this;
    const playout = this.#playout;
    const { scores, bag, racks } = playout;
    const lead = this.#lead + scores[0]! - scores[1]!;
    if (this.#isOver) {
      const { edge, scale } = this.#greedyEnding();
      const starter = (playout.onTurn + this.#endgameTurns) % 2;
      const forRacks = playout.endingPoints(0) - playout.endingPoints(1);
      outlook.end(lead + forRacks + (starter === 0 ? edge : -edge), scale);
      return outlook;
    }
    const leave = this.#leave;
    outlook.begin(lead + leave.value - this.#otherKept, bag.length + racks[0]!.length);
    describeTiles(outlook.features, this.#traits, leave, this.#pool);
    this.#survey.describe(leave);
    return outlook;
  }

  #dealTiles({ rack, otherRack, bag }: Start): void {
    this.#playout.deal([rack, otherRack], [rack.length, Size.Rack], bag);
  }

  #greedyEnding(): { edge: number; scale: number } {
    if (this.#endgameTurns < 2) return GREEDY_ENDINGS.outAtOnce;
    const isBingoOut = this.#endgameTurns === 2 && this.#wasBingo;
    return isBingoOut ? GREEDY_ENDINGS.bingoInReply : GREEDY_ENDINGS.other;
  }

  #finishOwnTurn(move: Int32Array, random: Random): void {
    const playout = this.#playout;
    const { rack } = this.#kernel;
    const used = move[Field.Used]!;
    this.#pool.load(playout.bag, playout.racks[1]!);
    const tiles = rack.tilesIn(rack.full ^ used);
    const drawn = Math.min(playout.bag.length, Size.Rack - tiles.length);
    playout.finishTurn(move, 0, random);
    this.#leave = { tiles, value: keptValueOf(move), drawn, bagSize: playout.bag.length };
  }
}
