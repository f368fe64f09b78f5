import { Sample } from './batch.js';

/** A point of spread counts as this much of a win, which orders moves when the game is decided. */
const WINS_PER_POINT = 0.0002;

/** A mean that is added to one sample at a time. */
export class Mean {
  count = 0;
  #sum = 0;
  #squares = 0;

  add(sample: number): void {
    this.count++;
    this.#sum += sample;
    this.#squares += sample * sample;
  }

  get value(): number {
    return this.count > 0 ? this.#sum / this.count : 0;
  }

  get standardError(): number {
    if (this.count < 2) return 0;
    return Math.sqrt(Math.max(0, this.#squares / this.count - this.value ** 2) / (this.count - 1));
  }
}

export function meritOf(win: number, gain: number): number {
  return win + WINS_PER_POINT * gain;
}

interface Valued {
  readonly winChance: number;
  readonly equity: number;
}

/** Sorts moves best first. */
export function byMerit(a: Valued, b: Valued): number {
  return meritOf(b.winChance, b.equity) - meritOf(a.winChance, a.equity);
}

/** What the playouts so far say of each candidate, and of the gap between each two. */
export class Tally {
  readonly wins: Mean[];
  readonly gains: Mean[];
  readonly doubts: Mean[];
  plies = 0;
  readonly #gaps: Mean[][];

  constructor(candidates: number) {
    const means = (length: number): Mean[] => Array.from({ length }, () => new Mean());
    this.wins = means(candidates);
    this.gains = means(candidates);
    this.doubts = means(candidates);
    this.#gaps = this.wins.map((_, index) => means(index));
  }

  /** Adds the samples of whole iterations, which are for these candidates, in rising order. */
  add(samples: readonly number[], running: readonly number[]): void {
    const merits = new Float64Array(running.length);
    for (let at = 0; at < samples.length;) {
      for (let i = 0; i < running.length; i++, at += Sample.Count) {
        const candidate = running[i]!;
        this.wins[candidate]!.add(samples[at + Sample.Win]!);
        this.gains[candidate]!.add(samples[at + Sample.Gain]!);
        this.doubts[candidate]!.add(samples[at + Sample.Doubt]!);
        this.plies += samples[at + Sample.Plies]!;
        merits[i] = meritOf(samples[at + Sample.Win]!, samples[at + Sample.Gain]!);
        for (let j = 0; j < i; j++)
          this.#gaps[candidate]![running[j]!]!.add(merits[i]! - merits[j]!);
      }
    }
  }

  merit(candidate: number): number {
    return meritOf(this.wins[candidate]!.value, this.gains[candidate]!.value);
  }

  /** The standard error of the gap between two candidates, which shared draws make small. */
  gapError(a: number, b: number): number {
    return a === b ? 0 : this.#gaps[Math.max(a, b)]![Math.min(a, b)]!.standardError;
  }
}
