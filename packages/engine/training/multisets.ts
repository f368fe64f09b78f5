import type { TileSet } from '@tilerack/scoring';
import { MultisetRanks } from '../src/leaves/multiset-ranks.js';

/** The racks and leaves that a tile set can make. */
export class Multisets {
  readonly ranks: MultisetRanks;
  /** By tile, the blank first. */
  readonly counts: readonly number[];
  readonly total: number;

  constructor({ blanks, tiles }: TileSet) {
    this.counts = [blanks, ...tiles.map(({ count }) => count)];
    this.total = this.counts.reduce((sum, count) => sum + count);
    this.ranks = new MultisetRanks(this.counts.length);
  }

  /** Visits each of one size, with its rank and the number of ways to draw it. One array is reused. */
  forEach(
    size: number,
    visit: (tiles: readonly number[], rank: number, ways: number) => void,
  ): void {
    const { steps, kinds } = this.ranks;
    const tiles = new Array<number>(size).fill(0);
    const extend = (index: number, rank: number, ways: number, copies: number): void => {
      if (index === size) return visit(tiles, rank, ways);
      const last = index > 0 ? tiles[index - 1]! : 0;
      for (let tile = last; tile < kinds; tile++) {
        const held = tile === last ? copies : 0;
        const left = this.counts[tile]! - held;
        if (left === 0) continue;
        tiles[index] = tile;
        extend(
          index + 1,
          rank + steps[index * kinds + tile]!,
          (ways * left) / (held + 1),
          held + 1,
        );
      }
    };
    extend(0, 0, 1, 0);
  }

  /** The mean of a value over drawing one more tile from the rest of the set. */
  meanAfterDraw(tiles: readonly number[], valuesByRank: Float32Array): number {
    const { steps, kinds } = this.ranks;
    // The new tile goes after the first `before` tiles; those behind it move up one place.
    let rank = 0;
    for (let i = 0; i < tiles.length; i++) rank += steps[(i + 1) * kinds + tiles[i]!]!;
    let sum = 0;
    for (let tile = 0, before = 0; tile < kinds; tile++) {
      let left = this.counts[tile]!;
      for (; before < tiles.length && tiles[before] === tile; before++, left--) {
        rank += steps[before * kinds + tile]! - steps[(before + 1) * kinds + tile]!;
      }
      if (left > 0) sum += left * valuesByRank[rank + steps[before * kinds + tile]!]!;
    }
    return sum / (this.total - tiles.length);
  }
}
