import { Gain, Limit, Play } from './layouts.js';
import type { Side, State } from './state.js';

/** By subset of a hand: the most that it could gain, were the board to stay as it is. */
class Prospects {
  /** Going out in one, two and three turns; far below 0 where it cannot. */
  readonly outIn1 = new Int32Array(Limit.Subsets);
  readonly outIn2 = new Int32Array(Limit.Subsets);
  readonly outIn3 = new Int32Array(Limit.Subsets);
  /** Staying in for one turn and for two. */
  readonly stay1 = new Int32Array(Limit.Subsets);
  readonly stay2 = new Int32Array(Limit.Subsets);
  /** With all the time in the world. */
  readonly atLeisure = new Int32Array(Limit.Subsets);

  survey({ level, plays }: State, { hand, starts, ends }: Side): void {
    const { outIn1, outIn2, outIn3, stay1, stay2, atLeisure } = this;
    const { held, subsetOf, points } = hand;
    const { data } = plays;
    for (let set = held; set !== 0; set = (set - 1) & held) outIn1[set] = -Gain.Infinite;
    for (let at = starts[level]!, end = ends[level]!; at < end; at += Play.Count) {
      const used = data[at + Play.Used]!;
      outIn1[used] = Math.max(outIn1[used]!, data[at + Play.Gain]!);
    }
    for (let set = held & -held; set !== 0; set = (set - held) & held) {
      if (subsetOf[set] !== set) continue;
      let out2: number = -Gain.Infinite;
      let out3: number = -Gain.Infinite;
      let in1 = 0;
      let in2 = 0;
      let leisure = Math.max(outIn1[set]!, points[set]! >> 1);
      for (let used = (set - 1) & set; used !== 0; used = (used - 1) & set) {
        const gain = outIn1[used]!;
        if (gain < 0) continue;
        const kept = subsetOf[set ^ used]!;
        out2 = Math.max(out2, gain + outIn1[kept]!);
        out3 = Math.max(out3, gain + outIn2[kept]!);
        in1 = Math.max(in1, gain);
        in2 = Math.max(in2, gain + stay1[kept]!);
        leisure = Math.max(leisure, gain + atLeisure[kept]!);
      }
      outIn2[set] = out2;
      outIn3[set] = out3;
      stay1[set] = in1;
      stay2[set] = in2;
      atLeisure[set] = leisure;
    }
  }
}

/**
 * Estimates an endgame as a race in which neither side gets in the other's way: each in turn either
 * ends it by going out, or lets it run on. It orders the moves, and values them where a search stops.
 */
export class Race {
  readonly #state: State;
  readonly #mine = new Prospects();
  readonly #theirs = new Prospects();
  /** By what the mover keeps. */
  readonly #replies = new Int32Array(Limit.Subsets);

  constructor(state: State) {
    this.#state = state;
  }

  /** Looks at two sides whose plays are listed. */
  survey(mover: Side, other: Side): void {
    const mine = this.#mine;
    const theirs = this.#theirs;
    mine.survey(this.#state, mover);
    theirs.survey(this.#state, other);
    const { held } = mover.hand;
    const rack = other.hand.held;
    for (let kept = held; kept !== 0; kept = (kept - 1) & held) {
      let value = theirs.atLeisure[rack]! - mine.atLeisure[kept]!;
      value = Math.max(value, theirs.outIn3[rack]! - mine.stay2[kept]!);
      value = Math.min(value, theirs.stay2[rack]! - mine.outIn2[kept]!);
      value = Math.max(value, theirs.outIn2[rack]! - mine.stay1[kept]!);
      this.#replies[kept] = Math.min(value, theirs.stay1[rack]! - mine.outIn1[kept]!);
    }
  }

  /** What the rest is worth to the other side once the mover keeps these, unless they go out at once. */
  reply(kept: number): number {
    return this.#replies[kept]!;
  }
}
