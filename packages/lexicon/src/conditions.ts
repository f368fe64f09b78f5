import { MAX_TILE } from './node-layout.js';
import { ANY_RUN, ANY_TILE, type PatternStep } from './query-text.js';

/** One condition of a search, which follows the walk of the graph a tile at a time. */
export interface Condition {
  /** Adds a tile to the word, or gives `false` and changes nothing if no match starts that way. */
  push(tile: number): boolean;
  /** Takes back the last tile added. */
  pop(tile: number): void;
  /** Whether the word so far is a match. */
  isMet(): boolean;
}

/** The word must come from a rack. A real tile is always used before a blank, which loses nothing. */
export class RackCondition implements Condition {
  /** The tiles that blanks stand for in the word so far. */
  readonly blanks: number[] = [];
  /** By tile: how many are left, or below 0, how many came from blanks. */
  readonly #left = new Int32Array(MAX_TILE + 1);
  readonly #blankCount: number;
  readonly #blankLimit: number;
  readonly #use: 'all' | 'some';
  #unused = 0;

  constructor(rack: readonly number[], use: 'all' | 'some') {
    for (const tile of rack.filter((tile) => tile > ANY_TILE)) {
      this.#left[tile]!++;
      this.#unused++;
    }
    this.#blankCount = rack.filter((tile) => tile === ANY_TILE).length;
    this.#blankLimit = rack.includes(ANY_RUN) ? Infinity : this.#blankCount;
    this.#use = use;
  }

  push(tile: number): boolean {
    if (this.#left[tile]! > 0) this.#unused--;
    else if (this.blanks.length < this.#blankLimit) this.blanks.push(tile);
    else return false;
    this.#left[tile]!--;
    return true;
  }

  pop(tile: number): void {
    if (++this.#left[tile]! > 0) this.#unused++;
    else this.blanks.pop();
  }

  isMet(): boolean {
    return this.#use === 'some' || (this.#unused === 0 && this.blanks.length >= this.#blankCount);
  }
}

/**
 * The word must fit a pattern. Every place that the pattern could have reached is followed at once,
 * so no number of `*` causes backtracking.
 */
export class PatternCondition implements Condition {
  /** The pattern without its runs. */
  readonly #steps: PatternStep[] = [];
  /** By steps matched: whether a run comes next. */
  readonly #runs: boolean[] = [false];
  /** By the word's length: the numbers of steps that it may have matched, rising. */
  readonly #reached = [[0]];
  #length = 0;

  constructor(pattern: readonly PatternStep[]) {
    for (const step of pattern) {
      if (step !== ANY_RUN) this.#steps.push(step);
      this.#runs[this.#steps.length] = step === ANY_RUN;
    }
  }

  push(tile: number): boolean {
    const next: number[] = [];
    for (const matched of this.#reached[this.#length]!) {
      if (this.#runs[matched] && next.at(-1) !== matched) next.push(matched);
      const step = this.#steps[matched];
      const fits = typeof step === 'object' ? step.includes(tile) : step === tile;
      if (fits || step === ANY_TILE) next.push(matched + 1);
    }
    if (next.length > 0) this.#reached[++this.#length] = next;
    return next.length > 0;
  }

  pop(): void {
    this.#length--;
  }

  isMet(): boolean {
    return this.#reached[this.#length]!.at(-1) === this.#steps.length;
  }
}

/** The word must have none of some tiles. */
export function excluding(tiles: readonly number[]): Condition {
  return { push: (tile) => !tiles.includes(tile), pop: () => undefined, isMet: () => true };
}

/** The word must be a given word with one more tile at either end. */
export class HookCondition implements Condition {
  readonly #stem: readonly number[];
  readonly #word: number[] = [];

  constructor(stem: readonly number[]) {
    this.#stem = stem;
  }

  push(tile: number): boolean {
    this.#word.push(tile);
    const fits = this.#word.length <= this.#stem.length + 1 && (this.#fits(0) || this.#fits(1));
    if (!fits) this.pop();
    return fits;
  }

  pop(): void {
    this.#word.pop();
  }

  isMet(): boolean {
    return this.#word.length > this.#stem.length;
  }

  #fits(offset: number): boolean {
    return this.#word.every((tile, at) => (this.#stem[at - offset] ?? tile) === tile);
  }
}
