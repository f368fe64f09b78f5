import { Equity } from '../kernel/layouts.js';
import { highestSlot, MAX_SUBSETS, type Rack } from '../kernel/rack.js';
import { type LeaveModel, type Leaves, modelValue } from './leaves.js';
import { MultisetRanks } from './multiset-ranks.js';

/** More ranks than this, as with 63 kinds of tile, go in a map. */
const MOST_IN_ARRAY = 2 ** 24;
/** The low bit of a stored value says that the model's part has been added. */
const COMPLETE = 1;

/** Leave values by rank. Each is worked out when first asked for, so starting costs little. */
export class LeaveTable {
  readonly #model: LeaveModel | undefined;
  readonly #ranks: MultisetRanks;
  readonly #longest: number;
  readonly #array: Int32Array;
  readonly #map = new Map<number, number>();
  /** By subset of the rack in hand. */
  readonly #subsetRanks = new Int32Array(MAX_SUBSETS);

  constructor(leaves: Leaves, rackSize: number) {
    this.#model = leaves.model;
    this.#ranks = new MultisetRanks(leaves.alphabet.length + 1);
    this.#longest = rackSize - 1;
    this.#array = new Int32Array(Math.min(MOST_IN_ARRAY, this.#ranks.countUpTo(this.#longest)));
    for (let i = 0; i < leaves.ranks.length; i++) {
      const rank = leaves.ranks[i]!;
      const stored = Math.round(leaves.values[i]! * Equity.Point) << 1;
      if (rank < this.#array.length) this.#array[rank] = stored;
      else this.#map.set(rank, stored);
    }
  }

  /** Sets what stays on the rack after each of its subsets is played. */
  valueSubsets(rack: Rack): void {
    const { subsets, subsetCount, sizes, tiles, keptEquity } = rack;
    const { steps, kinds } = this.#ranks;
    const ranks = this.#subsetRanks;
    const array = this.#array;
    const valued = rack.size > this.#longest ? subsetCount - 1 : subsetCount;
    keptEquity[rack.full] = 0;
    for (let i = 1; i < valued; i++) {
      const kept = subsets[i]!;
      const slot = highestSlot(kept);
      const parent = kept ^ (1 << slot);
      const rank = ranks[parent]! + steps[sizes[parent]! * kinds + tiles[slot]!]!;
      ranks[kept] = rank;
      const stored = rank < array.length ? array[rank]! : 0;
      keptEquity[subsets[subsetCount - 1 - i]!] =
        (stored & COMPLETE ? stored : this.#complete(rank, rack, kept)) >> 1;
    }
    if (valued < subsetCount) keptEquity[0] = meanAfterOneTile(rack);
  }

  #complete(rank: number, rack: Rack, kept: number): number {
    const isInArray = rank < this.#array.length;
    const listed = isInArray ? this.#array[rank]! : (this.#map.get(rank) ?? 0);
    const estimate = this.#model ? modelValue(this.#model, rack.tilesIn(kept)) : 0;
    const stored = (listed + (Math.round(estimate * Equity.Point) << 1)) | COMPLETE;
    if (isInArray) this.#array[rank] = stored;
    return stored;
  }
}

/** No table holds a full rack, which a pass keeps. It is worth about as much as with any one tile swapped. */
function meanAfterOneTile({ tiles, slots, size, keptEquity }: Rack): number {
  let sum = 0;
  for (let slot = 0; slot < size; slot++) {
    const copies = slots[tiles[slot]!]!;
    sum += keptEquity[copies & -copies]!;
  }
  return Math.round(sum / size);
}
