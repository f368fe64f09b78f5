import { lowestBit } from '../kernel/layouts.js';
import { Size } from './features.js';

/** The tiles that a player cannot see, and the chances of the other rack holding some of them. */
export class Pool {
  /** By tile. */
  readonly counts: Int32Array;
  size = 0;
  /** A bit for each letter that it holds. */
  #letters = 0;
  /** By how many tiles would do: the chance that a rack has one. */
  #chances: Float32Array = new Float32Array(0);
  readonly #chancesBySize: Float32Array[] = [];

  constructor(kinds: number) {
    this.counts = new Int32Array(kinds);
  }

  load(bag: readonly number[], otherRack: readonly number[]): void {
    this.counts.fill(0);
    this.#letters = 0;
    this.#add(bag);
    this.#add(otherRack);
    this.size = bag.length + otherRack.length;
    this.#chances = this.#chancesBySize[this.size] ??= chancesAmong(this.size);
  }

  /** How many of its tiles are of some letters, given a bit for each. Blanks do not count. */
  countOf(letters: number): number {
    let count = 0;
    for (let rest = letters & this.#letters & ~1; rest !== 0; rest &= rest - 1)
      count += this.counts[lowestBit(rest)]!;
    return count;
  }

  /** The chance that a rack holds one of so many tiles. */
  chanceOf(count: number): number {
    return this.#chances[count]!;
  }

  #add(tiles: readonly number[]): void {
    for (const tile of tiles) {
      this.counts[tile]!++;
      this.#letters |= 1 << tile;
    }
  }
}

function chancesAmong(size: number): Float32Array {
  const chances = new Float32Array(size + 1);
  for (let count = 1, miss = 1; count <= size; count++) {
    miss *= Math.max(0, 1 - Size.Rack / (size - count + 1));
    chances[count] = 1 - miss;
  }
  return chances;
}
