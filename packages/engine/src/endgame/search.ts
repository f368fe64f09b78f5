import type { Budget } from './budget.js';
import { At, Depth, Gain, Play } from './layouts.js';
import { MoveQueue } from './move-queue.js';
import { Race } from './race.js';
import type { Side, State } from './state.js';
import { Threats } from './threats.js';
import { Bound, checkHash, indexHash, type Transpositions } from './transpositions.js';

const enum Tuning {
  /** The depth that a move loses each time that its place in the order doubles. */
  Reduction = 1,
  /** Taken off a pass's estimate, which sees no harm in waiting. */
  PassCost = 5,
}

/** A move of a line, and those after it as far as the search looked. */
export interface Variation {
  /** The move's record. */
  readonly play: Int32Array;
  /** The turns to a stall after it, as the search counts it. */
  readonly turnsToStall: number;
  readonly next: Variation | undefined;
}

/** Says which first moves, by their place in the stack of plays, a search may choose from. */
export type MoveFilter = (at: number) => boolean;

/** What all the searches for one question share. */
export interface SearchContext {
  readonly table: Transpositions;
  readonly budget: Budget;
  /** Unless 0, it is hashed into every key, so that no other search reads these results. */
  readonly salt: number;
}

/**
 * Alpha-beta with null windows. Values are in gains, for the side on turn.
 *
 * A move is searched less deeply the later it comes, and where depth runs out its estimate stands
 * in. Each result says whether it rests on an estimate: one that does not holds at any depth.
 */
export class Search {
  /** Whether the last value returned is proven, as a value or as the bound that it is. */
  isProven = false;
  /** The line behind the last value returned, if that lay inside its window. */
  line: Variation | undefined = undefined;
  /** The signature of the best move of the last position whose moves were tried. */
  bestMove = 0;
  readonly #state: State;
  readonly #threats: Threats;
  readonly #race: Race;
  readonly #queue = new MoveQueue();
  #table!: Transpositions;
  #budget!: Budget;
  #salt = 0;
  #admits: MoveFilter = () => true;

  constructor(state: State) {
    this.#state = state;
    this.#threats = new Threats(state);
    this.#race = new Race(state);
  }

  /**
   * The value of the best admitted move, or `-Gain.Infinite` if there is none. If the budget runs
   * out, it is the best of those fully searched. At depth 0 it needs no budget.
   *
   * @param bestMove - The signature of the move to try first, or 0.
   */
  run(
    { table, budget, salt }: SearchContext,
    side: number,
    turnsToStall: number,
    depth: number,
    admits: MoveFilter,
    bestMove: number,
  ): number {
    this.#table = table;
    this.#budget = budget;
    this.#salt = salt;
    this.#admits = admits;
    this.#queue.top = 0;
    budget.spend();
    return this.#expand(side, turnsToStall, -Gain.Infinite, Gain.Infinite, depth, bestMove, true);
  }

  #visit(side: number, turnsToStall: number, alpha: number, beta: number, depth: number): number {
    const state = this.#state;
    const mine = state.sides[side]!.hand;
    const theirs = state.sides[side ^ 1]!.hand;
    if (turnsToStall === 0) {
      this.isProven = true;
      this.line = undefined;
      return mine.value - theirs.value;
    }
    const table = this.#table;
    const budget = this.#budget;
    budget.spend();
    // The waiting hand's key is multiplied, so that swapping the hands gives another key. Avoided
    // words bind side 0 only, so a salted key also hashes which side is on turn.
    const salt = this.#salt === 0 ? 0 : 2 * this.#salt + side;
    const place =
      (state.indexKeys[state.level]! +
        mine.indexKeys[mine.held]! +
        Math.imul(theirs.indexKeys[theirs.held]!, 0x2545f491) +
        indexHash(-turnsToStall)) |
      0;
    const check =
      (state.checkKeys[state.level]! +
        mine.checkKeys[mine.held]! +
        Math.imul(theirs.checkKeys[theirs.held]!, 0x2545f491) +
        checkHash(-turnsToStall - 8 * salt)) |
      0;
    let hashMove = 0;
    if (table.find(place, check)) {
      const { value, bound } = table;
      // A wide window wants the line as well, which the table does not hold.
      if (
        table.depth >= depth &&
        beta - alpha === 1 &&
        bound & (value >= beta ? Bound.AtLeast : Bound.AtMost)
      ) {
        this.isProven = table.depth === Depth.Unlimited;
        return value;
      }
      hashMove = table.move;
    }
    const nodesBefore = budget.nodes;
    const value = this.#expand(side, turnsToStall, alpha, beta, depth, hashMove, false);
    if (budget.isSpent) return 0;
    const bound = (value > alpha ? Bound.AtLeast : 0) | (value < beta ? Bound.AtMost : 0);
    const reach = this.isProven ? Depth.Unlimited : depth;
    table.store(place, check, this.bestMove, value, bound, reach, budget.nodes - nodesBefore);
    return value;
  }

  /** Tries a position's moves, the hash move first. */
  #expand(
    side: number,
    turnsToStall: number,
    floor: number,
    beta: number,
    depth: number,
    hashMove: number,
    isRoot: boolean,
  ): number {
    const state = this.#state;
    const queue = this.#queue;
    const { plays } = state;
    const mover = state.sides[side]!;
    const wantsLine = beta - floor > 1;
    let alpha = floor;
    let best: number = -Gain.Infinite;
    let bestMove = hashMove;
    let line: Variation | undefined;

    state.listPlays(mover);
    const out = this.#bestOut(mover, isRoot);
    if (out !== At.Pass) {
      best = plays.data[out + Play.Gain]!;
      if (best > alpha) {
        alpha = best;
        bestMove = plays.signature(out);
        if (wantsLine) line = this.#step(out, state.stallLength, undefined);
      }
    }

    let isProven = true;
    const base = queue.top;
    if (best < beta)
      best = Math.max(
        best,
        this.#enqueue(side, turnsToStall, alpha, depth > 0 ? hashMove : 0, isRoot),
      );
    for (let rank = 0; queue.top > base; rank++, queue.advance(base)) {
      const at = queue.moves[base]!;
      const estimate = queue.estimates[base]!;
      const after = this.#turnsToStallAfter(side, at, turnsToStall, isRoot);
      const reduced =
        depth === Depth.Unlimited
          ? depth
          : depth - 1 - Tuning.Reduction * (31 - Math.clz32(rank + 1));
      const full = depth === Depth.Unlimited ? depth : depth - 1;
      const isGuess = reduced < 0 && (depth === 0 || estimate <= alpha);
      let value = estimate;
      if (isGuess) {
        this.isProven = false;
        this.line = undefined;
      } else {
        const gain = plays.data[at + Play.Gain]!;
        if (at !== At.Pass) state.make(mover, at);
        value = Gain.Infinite;
        if (rank > 0 || !wantsLine) {
          value =
            gain -
            this.#visit(side ^ 1, after, gain - alpha - 1, gain - alpha, Math.max(reduced, 0));
        }
        if (
          value > alpha &&
          (wantsLine || (reduced < full && !this.isProven)) &&
          !this.#budget.isSpent
        ) {
          value = gain - this.#visit(side ^ 1, after, gain - beta, gain - alpha, full);
        }
        if (at !== At.Pass) state.undo(mover, at);
        if (this.#budget.isSpent) {
          isProven = false;
          if (rank === 0) line = undefined;
          break;
        }
      }
      isProven = value >= beta ? this.isProven : isProven && this.isProven;
      best = Math.max(best, value);
      if (value > alpha) {
        alpha = value;
        bestMove = plays.signature(at);
        if (wantsLine) line = this.#step(at, after, this.line);
      }
      if (value >= beta || isGuess) break;
    }
    queue.top = base;
    this.isProven = isProven;
    this.line = line;
    this.bestMove = bestMove;
    return best;
  }

  /** The best play that goes out, or a pass if there is none. */
  #bestOut({ hand, starts, ends }: Side, isRoot: boolean): number {
    const { level, plays } = this.#state;
    const { data } = plays;
    const { held } = hand;
    let best: number = At.Pass;
    let most = -1;
    for (let at = starts[level]!, end = ends[level]!; at < end; at += Play.Count) {
      if (data[at + Play.Used] !== held || data[at + Play.Gain]! <= most) continue;
      if (isRoot && !this.#admits(at)) continue;
      best = at;
      most = data[at + Play.Gain]!;
    }
    return best;
  }

  /**
   * Queues the moves that stay in and might beat alpha, by their estimates.
   *
   * @returns The most that any of the others can be worth.
   */
  #enqueue(
    side: number,
    turnsToStall: number,
    alpha: number,
    hashMove: number,
    isRoot: boolean,
  ): number {
    const state = this.#state;
    const queue = this.#queue;
    const threats = this.#threats;
    const mover = state.sides[side]!;
    const other = state.sides[side ^ 1]!;
    const { hand } = mover;
    state.listPlays(other);
    threats.find(other);
    const { plays, level } = state;
    const { data } = plays;
    const base = queue.top;
    let dismissed: number = -Gain.Infinite;
    for (
      let next = mover.starts[level]!, end = mover.ends[level]!;
      next <= end;
      next += Play.Count
    ) {
      const at = next < end ? next : At.Pass;
      const used = data[at + Play.Used]!;
      if (used === hand.held || (isRoot && !this.#admits(at))) continue;
      const reply =
        turnsToStall === 1 && state.isIdle(mover, at)
          ? other.hand.value - hand.points[hand.held ^ used]!
          : threats.bestAfter(data[at + Play.Span]!, data[at + Play.Places]!);
      const most = data[at + Play.Gain]! - reply;
      if (most > alpha) queue.add(at, most);
      else dismissed = Math.max(dismissed, most);
    }
    if (queue.top === base) return dismissed;

    this.#race.survey(mover, other);
    const { moves, estimates } = queue;
    let hashMoveAt = -1;
    for (let i = base; i < queue.top; i++) {
      const at = moves[i]!;
      if (hashMove !== 0 && plays.signature(at) === hashMove) hashMoveAt = i;
      if (turnsToStall === 1 && state.isIdle(mover, at)) continue;
      const reply = this.#race.reply(hand.without(data[at + Play.Used]!));
      estimates[i] = Math.min(
        estimates[i]!,
        data[at + Play.Gain]! - reply - (at === At.Pass ? Tuning.PassCost : 0),
      );
    }
    if (hashMoveAt >= 0) estimates[hashMoveAt] = Gain.Infinite;
    queue.order(base);
    return dismissed;
  }

  /**
   * Once both sides have passed, passing again changes nothing, so the search lets two passes end
   * the game. That holds unless a play that scores nothing can use up the count.
   */
  #turnsToStallAfter(side: number, at: number, turnsToStall: number, isRoot: boolean): number {
    const state = this.#state;
    if (!state.isIdle(state.sides[side]!, at)) return state.stallLength;
    const keepsCount = at !== At.Pass || isRoot || state.hasIdlePlay();
    return keepsCount ? turnsToStall - 1 : Math.min(turnsToStall - 1, 1);
  }

  #step(at: number, turnsToStall: number, next: Variation | undefined): Variation {
    return { play: this.#state.plays.data.slice(at, at + Play.Count), turnsToStall, next };
  }
}
