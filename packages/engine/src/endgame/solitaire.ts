import type { SearchContext } from './context.js';
import { countBits } from './indexed-graph.js';
import type { LastTile } from './last-tile.js';
import { Depth, Gain, Play } from './layouts.js';
import type { MoveQueue } from './move-queue.js';
import { Prospects } from './race.js';
import type { State } from './state.js';
import { Bound } from './transpositions.js';

/** In a key, in place of the turns to a stall: these values hold whatever that count is. */
const ALONE = 0;

function boundOf(most: number, limit: number): Bound {
  return most > limit ? Bound.AtLeast : Bound.AtMost;
}

/**
 * Asks whether a side could gain more than a limit if the other only passed. If not, passing is
 * good enough for the other, whose plays then need never be listed. This is most of the work against
 * a stuck tile. A result within the limit is an upper bound; one above it says only that it is above.
 */
export class Solitaire {
  readonly #state: State;
  readonly #lastTile: LastTile;
  readonly #prospects = new Prospects();
  readonly #queue: MoveQueue;

  constructor(state: State, lastTile: LastTile, queue: MoveQueue) {
    this.#state = state;
    this.#lastTile = lastTile;
    this.#queue = queue;
  }

  /** Answers at once for one or two tiles, or from the table. Otherwise it gives `Gain.Unknown`. */
  probe(context: SearchContext, side: number, limit: number): number {
    const state = this.#state;
    const { table, counter, salt } = context;
    const index = state.indexKey(side, ALONE);
    const check = state.checkKey(side, ALONE, salt);
    if (table.find(index, check) && table.bound === boundOf(table.value, limit)) return table.value;
    if (countBits(state.sides[side]!.hand.held) > 2) return Gain.Unknown;
    counter.nodes++;
    const most = this.#mostWithTwo(side, limit);
    table.store(index, check, 0, most, boundOf(most, limit), Depth.Unlimited, 1);
    return most;
  }

  /** Answers for any number of tiles. */
  *search(context: SearchContext, side: number, limit: number): Generator<void, number> {
    const known = this.probe(context, side, limit);
    return known === Gain.Unknown ? yield* this.#expand(context, side, limit) : known;
  }

  *#expand(context: SearchContext, side: number, limit: number): Generator<void, number> {
    const state = this.#state;
    const queue = this.#queue;
    const { table, counter, salt } = context;
    const player = state.sides[side]!;
    const nodesBefore = counter.nodes++;
    const base = queue.top;
    let most = this.#enqueue(side, limit);
    for (; queue.top > base && most <= limit; queue.advance(base)) {
      if (counter.nodes >= counter.pauseAt) yield;
      const at = queue.moves[base]!;
      const gain = state.plays.data[at + Play.Gain]!;
      state.make(player, at);
      let rest = this.probe(context, side, limit - gain);
      if (rest === Gain.Unknown) rest = yield* this.#expand(context, side, limit - gain);
      state.undo(player);
      most = Math.max(most, gain + rest);
    }
    queue.top = base;
    table.store(
      state.indexKey(side, ALONE),
      state.checkKey(side, ALONE, salt),
      0,
      most,
      boundOf(most, limit),
      Depth.Unlimited,
      counter.nodes - nodesBefore,
    );
    return most;
  }

  /** Queues the plays that keep two tiles or more, and gives the most that any other way is worth. */
  #enqueue(side: number, limit: number): number {
    const state = this.#state;
    const queue = this.#queue;
    const player = state.sides[side]!;
    const { hand, starts, ends } = player;
    const { outIn1, atLeisure } = this.#prospects;
    const { level } = state;
    const theirs = state.sides[side ^ 1]!.hand.value;
    const base = queue.top;
    state.listPlays(player);
    this.#prospects.survey(state, player);
    const { data } = state.plays;
    let most = Math.max(hand.value - theirs, outIn1[hand.held]!);
    for (let at = starts[level]!; at < ends[level]! && most <= limit; at += Play.Count) {
      const kept = hand.without(data[at + Play.Used]!);
      if (kept & (kept - 1)) queue.add(at, data[at + Play.Gain]! + atLeisure[kept]!);
      else if (kept !== 0)
        most = Math.max(most, this.#lastTile.mostKeeping(player, at, outIn1[kept]!, limit));
    }
    queue.order(base);
    return most;
  }

  #mostWithTwo(side: number, limit: number): number {
    const state = this.#state;
    const player = state.sides[side]!;
    const { hand, starts, ends } = player;
    const { held } = hand;
    const { level } = state;
    const theirs = state.sides[side ^ 1]!.hand.value;
    state.listPlays(player);
    const { data } = state.plays;
    const start = starts[level]!;
    const end = ends[level]!;
    const first = held & -held;
    let most = hand.value - theirs;
    let firstAlone: number = -Gain.Infinite;
    let secondAlone: number = -Gain.Infinite;
    for (let at = start; at < end; at += Play.Count) {
      const used = data[at + Play.Used]!;
      const gain = data[at + Play.Gain]!;
      if (used === held) most = Math.max(most, gain);
      else if (used === first) firstAlone = Math.max(firstAlone, gain);
      else secondAlone = Math.max(secondAlone, gain);
    }
    for (let at = start; at < end && most <= limit; at += Play.Count) {
      const kept = hand.without(data[at + Play.Used]!);
      if (kept === 0) continue;
      const bestNow = kept === first ? firstAlone : secondAlone;
      most = Math.max(most, this.#lastTile.mostKeeping(player, at, bestNow, limit));
    }
    return most;
  }
}
