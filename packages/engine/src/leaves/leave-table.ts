import { Equity } from '../kernel/layouts.js';
import { highestSlot, MAX_SUBSETS, type Rack } from '../kernel/rack.js';
import { type Leaves, listedValue, modelValue } from './leaves.js';
import { MultisetRanks } from './multiset-ranks.js';

/** Leaves of higher rank, as with 63 kinds of tile, are worked out each time. */
const MOST_REMEMBERED = 2 ** 24;
/** The low bit of a remembered value tells it from one not yet worked out. */
const KNOWN = 1;

/**
 * Makes the function that sets what stays on the rack after each of its subsets is played. Values
 * are kept by rank, and each is worked out when first asked for, so starting costs little.
 */
export function createLeaveValuer(leaves: Leaves, rack: Rack, rackSize: number): () => void {
  const { subsets, sizes, tiles, keptEquity } = rack;
  const ranking = new MultisetRanks(leaves.alphabet.length + 1);
  const { steps, kinds } = ranking;
  const longest = rackSize - 1;
  const remembered = new Int32Array(Math.min(MOST_REMEMBERED, ranking.countUpTo(longest)));
  /** By subset of the rack in hand. */
  const ranks = new Int32Array(MAX_SUBSETS);

  function workOut(rank: number, kept: number): number {
    const { model } = leaves;
    const listed = Math.round(listedValue(leaves, rank) * Equity.Point);
    const estimate = model ? Math.round(modelValue(model, rack.tilesIn(kept)) * Equity.Point) : 0;
    const stored = ((listed + estimate) << 1) | KNOWN;
    if (rank < remembered.length) remembered[rank] = stored;
    return stored;
  }

  return () => {
    const { subsetCount } = rack;
    const valued = rack.size > longest ? subsetCount - 1 : subsetCount;
    keptEquity[rack.full] = 0;
    for (let i = 1; i < valued; i++) {
      const kept = subsets[i]!;
      const slot = highestSlot(kept);
      const parent = kept ^ (1 << slot);
      ranks[kept] = ranks[parent]! + steps[sizes[parent]! * kinds + tiles[slot]!]!;
    }
    // These reads miss the cache. In a short loop of their own, they overlap.
    let allKnown = KNOWN;
    for (let i = 1; i < valued; i++) {
      const rank = ranks[subsets[i]!]!;
      const stored = rank < remembered.length ? remembered[rank]! : 0;
      allKnown &= stored;
      keptEquity[subsets[subsetCount - 1 - i]!] = stored >> 1;
    }
    for (let i = allKnown ? valued : 1; i < valued; i++) {
      const kept = subsets[i]!;
      const rank = ranks[kept]!;
      if (rank >= remembered.length || remembered[rank] === 0)
        keptEquity[subsets[subsetCount - 1 - i]!] = workOut(rank, kept) >> 1;
    }
    if (valued < subsetCount) keptEquity[0] = meanAfterOneTile(rack);
  };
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
