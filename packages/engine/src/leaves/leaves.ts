/**
 * A smooth estimate of any leave's worth, in points. Tiles are numbered from the blank, 0.
 *
 * @category Leave values
 */
export interface LeaveModel {
  /** By tile: whether it is a vowel. */
  readonly vowels: readonly boolean[];
  /**
   * For each size of leave from 1, a triangle of weights: one for each tile, then one for each pair.
   * Larger leaves use the last.
   */
  readonly terms: readonly Float32Array[];
  /** At `9 * vowels + consonants`: what that mix adds. */
  readonly balance: Float32Array;
}

/**
 * What the tiles kept after a move are worth. It is plain data, which survives `postMessage`;
 * its layout is private, and may change.
 *
 * @category Leave values
 */
export interface Leaves {
  /** The lettered tiles that it is for. */
  readonly alphabet: readonly string[];
  /** Without one, a leave that is not listed is worth 0. */
  readonly model?: LeaveModel;
  /** The listed leaves, each by its rank among all multisets, rising. */
  readonly ranks: Int32Array;
  /** What each listed leave is worth beyond the model, in points. */
  readonly values: Float32Array;
}

export const BALANCE_ROW = 9;

export function termCount(kinds: number): number {
  return kinds + (kinds * (kinds + 1)) / 2;
}

/** Where the weight of a pair lies among the terms. `low` is at most `high`. */
export function pairTerm(kinds: number, low: number, high: number): number {
  return kinds + (high * (high + 1)) / 2 + low;
}

export function balanceTerm(vowels: readonly boolean[], tiles: readonly number[]): number {
  let term = 0;
  for (const tile of tiles) if (tile !== 0) term += vowels[tile] ? BALANCE_ROW : 1;
  return term;
}

/** The model's value for some tiles, in rising order. */
export function modelValue(model: LeaveModel, tiles: readonly number[]): number {
  if (tiles.length === 0) return 0;
  const kinds = model.vowels.length;
  const terms = model.terms[Math.min(tiles.length, model.terms.length) - 1]!;
  let value = model.balance[balanceTerm(model.vowels, tiles)]!;
  for (let i = 0; i < tiles.length; i++) {
    value += terms[tiles[i]!]!;
    for (let j = 0; j < i; j++) value += terms[pairTerm(kinds, tiles[j]!, tiles[i]!)]!;
  }
  return value;
}

/** What is listed for a rank, or 0. Of two values, the later counts. */
export function listedValue({ ranks, values }: Leaves, rank: number): number {
  let at = 0;
  // A binary search with no branch, since the processor could not predict one.
  for (let left = ranks.length; left > 1; left -= left >> 1)
    at += (left >> 1) & -Number(ranks[at + (left >> 1)]! <= rank);
  return ranks[at] === rank ? values[at]! : 0;
}
