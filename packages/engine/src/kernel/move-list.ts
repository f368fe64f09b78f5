import { Equity } from './layouts.js';

/** A move takes `Count` consecutive numbers, with these fields. */
export const enum Field {
  Equity,
  Score,
  /** `Span.None` for an exchange or a pass. */
  Span,
  /** The rack's subset that is played or exchanged; none for a pass. */
  Used,
  /** The new tiles, a byte each, blank flags included. */
  TilesLow,
  TilesHigh,
  Count,
}

/** What the tiles that a packed move keeps are worth, in points. */
export function keptValueOf(move: Int32Array, at = 0): number {
  return move[at + Field.Equity]! / Equity.Point - move[at + Field.Score]!;
}

/** For more moves than this, sorting them all at the end is quicker than keeping the best in order. */
const MOST_KEPT_IN_ORDER = 200;

/** Negative if the move at `a` is better than that at `b`: by equity, then score, then the other fields. */
export function compareMoves(first: Int32Array, a: number, second: Int32Array, b: number): number {
  return (
    second[b + Field.Equity]! - first[a + Field.Equity]! ||
    second[b + Field.Score]! - first[a + Field.Score]! ||
    first[a + Field.Span]! - second[b + Field.Span]! ||
    first[a + Field.Used]! - second[b + Field.Used]! ||
    first[a + Field.TilesLow]! - second[b + Field.TilesLow]! ||
    first[a + Field.TilesHigh]! - second[b + Field.TilesHigh]!
  );
}

/**
 * Collects moves: all of them, or only the best few. Moves are in one total order, so the best
 * are the same whichever search finds them, and in whatever order.
 */
export class MoveList {
  data = new Int32Array(1024 * Field.Count);
  count = 0;
  /** A move with less equity cannot get in. */
  threshold: number = Equity.Impossible;
  /** 0 to keep every move. */
  #limit = 0;

  /** Whether moves are being dropped, so that a search gains by skipping the weak ones. */
  get isSelective(): boolean {
    return this.#limit > 0;
  }

  /** Empties the list, to collect at least the best `limit` moves. */
  reset(limit: number): void {
    this.count = 0;
    this.threshold = Equity.Impossible;
    this.#limit = limit > MOST_KEPT_IN_ORDER ? 0 : limit;
  }

  get(index: number, field: Field): number {
    return this.data[index * Field.Count + field]!;
  }

  add(equity: number, score: number, span: number, used: number, low: number, high: number): void {
    const at = this.count * Field.Count;
    if (at === this.data.length) this.#grow();
    const { data } = this;
    data[at + Field.Equity] = equity;
    data[at + Field.Score] = score;
    data[at + Field.Span] = span;
    data[at + Field.Used] = used;
    data[at + Field.TilesLow] = low;
    data[at + Field.TilesHigh] = high;
    this.count++;
    if (this.#limit > 0) this.#keepBest();
  }

  /** Adds the move that starts at `at` in `source`. */
  addCopy(source: Int32Array, at: number): void {
    this.add(
      source[at + Field.Equity]!,
      source[at + Field.Score]!,
      source[at + Field.Span]!,
      source[at + Field.Used]!,
      source[at + Field.TilesLow]!,
      source[at + Field.TilesHigh]!,
    );
  }

  /** The moves' indexes, best first. */
  ranking(): Int32Array {
    const { count } = this;
    let order = new Int32Array(count);
    for (let index = 0; index < count; index++) order[index] = index;
    if (this.isSelective) return order;
    // A merge sort of our own, as calling back from the built-in one took a quarter of a full listing.
    let merged = new Int32Array(count);
    for (let width = 1; width < count; width *= 2) {
      for (let from = 0; from < count; from += 2 * width) {
        const middle = Math.min(from + width, count);
        const end = Math.min(middle + width, count);
        for (let at = from, left = from, right = middle; at < end; at++) {
          const isLeft =
            right === end || (left < middle && this.#compare(order[left]!, order[right]!) < 0);
          merged[at] = order[isLeft ? left++ : right++]!;
        }
      }
      [order, merged] = [merged, order];
    }
    return order;
  }

  #compare(first: number, second: number): number {
    return compareMoves(this.data, first * Field.Count, this.data, second * Field.Count);
  }

  #keepBest(): void {
    const { data } = this;
    for (let index = this.count - 1; index > 0 && this.#compare(index, index - 1) < 0; index--) {
      for (let at = index * Field.Count, end = at + Field.Count; at < end; at++) {
        const held = data[at]!;
        data[at] = data[at - Field.Count]!;
        data[at - Field.Count] = held;
      }
    }
    if (this.count < this.#limit) return;
    this.count = this.#limit;
    this.threshold = this.get(this.count - 1, Field.Equity);
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.data.length);
    larger.set(this.data);
    this.data = larger;
  }
}
