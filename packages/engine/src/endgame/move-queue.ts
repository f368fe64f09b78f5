/**
 * The moves still to be tried at each position of the line being searched: a stack of heaps, since
 * most positions are settled by their first move and need no full sort.
 */
export class MoveQueue {
  /** A heap runs from its base, the `top` at which it was begun, up to `top`. */
  top = 0;
  moves = new Int32Array(4096);
  estimates = new Int32Array(4096);

  add(move: number, estimate: number): void {
    if (this.top === this.moves.length) this.#grow();
    this.moves[this.top] = move;
    this.estimates[this.top++] = estimate;
  }

  /** Brings the move with the best estimate to the base. */
  order(base: number): void {
    for (let at = base + ((this.top - base) >> 1) - 1; at >= base; at--) {
      this.#sink(base, at, this.moves[at]!, this.estimates[at]!);
    }
  }

  /** Drops the move at the base for the next best. */
  advance(base: number): void {
    const last = --this.top;
    this.#sink(base, base, this.moves[last]!, this.estimates[last]!);
  }

  /** Takes a move out. The heap must then be put in {@link MoveQueue.order} again. */
  drop(at: number): void {
    this.moves[at] = this.moves[--this.top]!;
    this.estimates[at] = this.estimates[this.top]!;
  }

  #sink(base: number, from: number, move: number, estimate: number): void {
    const { moves, estimates, top } = this;
    let at = from;
    for (let child = 2 * at - base + 1; child < top; child = 2 * at - base + 1) {
      if (child + 1 < top && estimates[child + 1]! > estimates[child]!) child++;
      if (estimates[child]! <= estimate) break;
      moves[at] = moves[child]!;
      estimates[at] = estimates[child]!;
      at = child;
    }
    moves[at] = move;
    estimates[at] = estimate;
  }

  #grow(): void {
    const { moves, estimates } = this;
    (this.moves = new Int32Array(2 * moves.length)).set(moves);
    (this.estimates = new Int32Array(2 * moves.length)).set(estimates);
  }
}
