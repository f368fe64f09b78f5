/** The longest multiset that is ranked. With 64 kinds, 7 tiles is all that 31 bits hold. */
export const LONGEST_RANKED = 7;

/**
 * Numbers every multiset of tiles with no gaps: shorter ones first, then in colexicographic order.
 * A rank is a sum with one step for each tile, so a subset's rank follows from its parent's.
 */
export class MultisetRanks {
  /** At `index * kinds + tile`: what that tile adds as the `index`th of a rising multiset. */
  readonly steps: Int32Array;
  readonly kinds: number;

  constructor(kinds: number) {
    this.kinds = kinds;
    this.steps = new Int32Array(LONGEST_RANKED * kinds);
    for (let index = 0; index < LONGEST_RANKED; index++) {
      for (let tile = 0; tile < kinds; tile++) {
        this.steps[index * kinds + tile] = multisets(kinds, index) + multisets(tile, index + 1);
      }
    }
  }

  /** How many multisets have at most `size` tiles. */
  countUpTo(size: number): number {
    return multisets(this.kinds + 1, size);
  }

  /** The rank of some tiles, in rising order. */
  rankOf(tiles: readonly number[]): number {
    let rank = 0;
    for (let index = 0; index < tiles.length; index++) {
      rank += this.steps[index * this.kinds + tiles[index]!]!;
    }
    return rank;
  }
}

/** The ways to choose `size` from `kinds`, with repeats. */
function multisets(kinds: number, size: number): number {
  let ways = 1;
  for (let i = 1; i <= size; i++) ways = (ways * (kinds + i - 1)) / i;
  return ways;
}
