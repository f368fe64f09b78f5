/** Stands before and after each word of a {@link TileText}. */
export const GAP = 0;

/** Many words as one run of tile numbers, which can be read forwards or backwards from anywhere. */
export class TileText {
  tiles = new Uint8Array(1 << 12);
  length = 1;
  wordCount = 0;
  highestTile = 0;

  /** Adds the first `length` tiles of `word`. */
  add(word: ArrayLike<number>, length: number): void {
    if (this.length + length >= this.tiles.length) {
      const larger = new Uint8Array(this.tiles.length * 2);
      larger.set(this.tiles);
      this.tiles = larger;
    }
    for (let i = 0; i < length; i++) {
      this.tiles[this.length + i] = word[i]!;
      if (word[i]! > this.highestTile) this.highestTile = word[i]!;
    }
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
  readonly #ends: Int32Array;

  constructor(text: TileText, places: Int32Array) {
    this.places = places;
    this.keys = new Uint8Array(places.length);
    this.#tiles = text.tiles;
    this.#ends = new Int32Array(text.highestTile + 1);
    this.#spare = new Int32Array(places.length);
  }

  /** Sorts `places[from..to)` by the tile `offset` beyond each. */
  sort(from: number, to: number, offset: number): void {
    if (this.#readKeys(from, to, offset)) return;
    if (to - from < FEW_ITEMS) this.#insert(from, to);
    else this.#count(from, to);
  }

  /** Where the run of equal keys that ends at `end` starts. */
  runStart(from: number, end: number): number {
    const { keys } = this;
    let start = end - 1;
    while (start > from && keys[start - 1] === keys[end - 1]) start--;
    return start;
  }

  /** Fills in the keys, and says whether they are in order already. */
  #readKeys(from: number, to: number, offset: number): boolean {
    const { places, keys } = this;
    const tiles = this.#tiles;
    let sorted = true;
    for (let i = from, previous = 0; i < to; i++) {
      const key = (keys[i] = tiles[places[i]! + offset]!);
      if (key < previous) sorted = false;
      previous = key;
    }
    return sorted;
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

  #count(from: number, to: number): void {
    const { places, keys } = this;
    const ends = this.#ends.fill(0);
    tally(keys, from, to, ends);
    for (let key = 0, start = from; key < ends.length; key++) {
      const count = ends[key]!;
      ends[key] = start;
      start += count;
    }
    scatter(this, from, to, ends, this.#spare);
    places.set(this.#spare.subarray(from, to), from);
    for (let key = 0, start = from; key < ends.length; start = ends[key++]!) {
      if (start < ends[key]!) keys.fill(key, start, ends[key]);
    }
  }
}

// The first calls are the longest. With one loop to a function, V8 compiles each once, in mid-run.
function tally(keys: Uint8Array, from: number, to: number, counts: Int32Array): void {
  for (let i = from; i < to; i++) counts[keys[i]!]!++;
}

function scatter(
  { places, keys }: PlaceSorter,
  from: number,
  to: number,
  next: Int32Array,
  out: Int32Array,
): void {
  for (let i = from; i < to; i++) out[next[keys[i]!]!++] = places[i]!;
}
