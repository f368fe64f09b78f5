import { MAX_TILE } from './node-layout.js';

/** Stands before and after each word of a {@link TileText}. */
export const GAP = 0;

/** Many words as one run of tile numbers, which can be read forwards or backwards from anywhere. */
export class TileText {
  tiles = new Uint8Array(1 << 12);
  length = 1;
  wordCount = 0;

  /** Adds the first `length` tiles of `word`. */
  add(word: ArrayLike<number>, length: number): void {
    if (this.length + length >= this.tiles.length) {
      const larger = new Uint8Array(this.tiles.length * 2);
      larger.set(this.tiles);
      this.tiles = larger;
    }
    for (let i = 0; i < length; i++) this.tiles[this.length + i] = word[i]!;
    this.length += length + 1;
    this.wordCount++;
  }

  /** Where each word starts. */
  wordStarts(): Int32Array {
    const starts = new Int32Array(this.wordCount);
    for (let at = 0, word = 0; word < starts.length; at++) {
      if (this.tiles[at] === GAP) starts[word++] = at + 1;
    }
    return starts;
  }
}

/** Below this many items, insertion beats counting. */
const FEW_ITEMS = 24;

/** One step of a radix sort: orders places in a text by the tile at some distance from each. */
export class PlaceSorter {
  readonly places: Int32Array;
  /** For each place, the tile it was last sorted by. */
  readonly keys: Uint8Array;
  readonly #tiles: Uint8Array;
  readonly #spare: Int32Array;
  readonly #ends = new Int32Array(MAX_TILE + 1);

  constructor(text: TileText, places: Int32Array) {
    this.places = places;
    this.keys = new Uint8Array(places.length);
    this.#tiles = text.tiles;
    this.#spare = new Int32Array(places.length);
  }

  /** Sorts `places[from..to)` by the tile `offset` beyond each. */
  sort(from: number, to: number, offset: number): void {
    const { places, keys } = this;
    let sorted = true;
    let highest = 0;
    for (let i = from; i < to; i++) {
      const key = (keys[i] = this.#tiles[places[i]! + offset]!);
      if (key < highest) sorted = false;
      else highest = key;
    }
    if (sorted) return;
    if (to - from < FEW_ITEMS) this.#insert(from, to);
    else this.#count(from, to, highest);
  }

  /** Where the run of equal keys that ends at `end` starts. */
  runStart(from: number, end: number): number {
    const { keys } = this;
    let start = end - 1;
    while (start > from && keys[start - 1] === keys[end - 1]) start--;
    return start;
  }

  #insert(from: number, to: number): void {
    const { places, keys } = this;
    for (let i = from + 1; i < to; i++) {
      const key = keys[i]!;
      const place = places[i]!;
      let at = i;
      for (; at > from && keys[at - 1]! > key; at--) {
        keys[at] = keys[at - 1]!;
        places[at] = places[at - 1]!;
      }
      keys[at] = key;
      places[at] = place;
    }
  }

  #count(from: number, to: number, highest: number): void {
    const { places, keys } = this;
    const ends = this.#ends.fill(0, 0, highest + 1);
    for (let i = from; i < to; i++) ends[keys[i]!]!++;
    for (let key = 0, start = from; key <= highest; key++) {
      const count = ends[key]!;
      ends[key] = start;
      start += count;
    }
    for (let i = from; i < to; i++) this.#spare[ends[keys[i]!]!++] = places[i]!;
    for (let key = 0, i = from; key <= highest; key++) {
      for (; i < ends[key]!; i++) {
        keys[i] = key;
        places[i] = this.#spare[i]!;
      }
    }
  }
}
