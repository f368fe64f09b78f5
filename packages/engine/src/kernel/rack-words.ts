import { Equity, Letters, Tile } from './layouts.js';
import { highestSlot, MAX_RACK, MAX_SUBSETS, type Rack } from './rack.js';
import { Entry, findEntry, homeOf, LETTER_HASHES, type WordTable } from './word-table.js';

/** How many tiles of the board a word runs through. */
export const enum Through {
  None,
  One,
  Two,
  Several,
  Count,
}

export const enum Group {
  /** Room for the subsets of one size: 8 choose 4, rounded up. */
  Shift = 7,
  /** Ceilings are kept for word multipliers up to this. */
  Multipliers = 3,
}

const GROUPS = Through.Count * (MAX_RACK + 1);

/** A group holds the subsets of one size that may make a word through so many tiles. */
export function groupOf(size: number, through: Through): number {
  return size * Through.Count + through;
}

/** What the word table says of each subset of a rack, and the most that each group can be worth. */
export interface RackWords {
  /** By subset: the hash of its letters, blanks aside. */
  readonly hashes: Int32Array;
  /** By subset: the value of its best tile. */
  readonly topPoints: Int32Array;
  /** At `subset * Through.Count + through`, folded: the letters of the board that it may run through. */
  readonly partners: Int32Array;
  /** By group: those of any member. */
  readonly anyPartners: Int32Array;
  /** Each group's subsets, from `group << Group.Shift`. */
  readonly members: Uint8Array;
  readonly memberCounts: Int32Array;
  /** Looks up the rack's subsets. It may hold two blanks at most. */
  readonly load: () => void;
  /** The most equity that a group's tiles, under a word multiplier, and the tiles kept can have. */
  readonly ceilingOf: (group: number, multiplier: number) => number;
}

export function createRackWords(rack: Rack, { entries }: WordTable, rackSize: number): RackWords {
  const { subsets, tiles, tilePoints, sizes, points, keptEquity, slots } = rack;
  const letterHashes = LETTER_HASHES;
  const hashes = new Int32Array(MAX_SUBSETS);
  const topPoints = new Int32Array(MAX_SUBSETS);
  const partners = new Int32Array(Through.Count * MAX_SUBSETS);
  const anyPartners = new Int32Array(GROUPS);
  const members = new Uint8Array(GROUPS << Group.Shift);
  const memberCounts = new Int32Array(GROUPS);
  /** At `4 * group + m`: the most equity of a member's tiles times `m`, with what it keeps. */
  const ceilings = new Int32Array(4 * GROUPS);
  /** By size: the highest face value, in equity. */
  const mostPoints = new Int32Array(MAX_RACK + 1);
  const found = new Int32Array(MAX_SUBSETS);

  function load(): void {
    const { subsetCount } = rack;
    const blanks = slots[Tile.None]!;
    memberCounts.fill(0);
    anyPartners.fill(0);
    mostPoints.fill(0);
    ceilings.fill(Equity.Impossible);
    for (let i = 1; i < subsetCount; i++) {
      const subset = subsets[i]!;
      const slot = highestSlot(subset);
      const parent = subset ^ (1 << slot);
      const tile = tiles[slot]!;
      hashes[subset] = (hashes[parent]! + letterHashes[tile]!) | 0;
      topPoints[subset] = Math.max(topPoints[parent]!, tilePoints[tile]!);
      // These reads miss the cache. With no branch waiting on them, they overlap.
      found[subset] = entries[homeOf(entries, hashes[subset]!)]!;
    }
    for (let i = 1; i < subsetCount; i++) {
      const subset = subsets[i]!;
      const size = sizes[subset]!;
      const worth = points[subset]! * Equity.Point;
      const kept = keptEquity[subset]!;
      mostPoints[size] = Math.max(mostPoints[size]!, worth);
      // An entry's fields answer for 0, 1 and 2 added letters. Each blank and each tile played
      // through adds one. The table has no answer for more than two, so any letters may do.
      const wild = sizes[subset & blanks]!;
      const at = findEntry(entries, hashes[subset]!) + Entry.Words + wild;
      const one = wild < 2 ? entries[at + 1]! : Letters.Any;
      const two = wild < 1 && size < rackSize ? entries[at + 2]! : Letters.Any;
      if (entries[at] !== 0) join(size, Through.None, subset, Letters.Any, worth, kept);
      if (one !== 0) join(size, Through.One, subset, one, worth, kept);
      if (two !== 0) join(size, Through.Two, subset, two, worth, kept);
      join(size, Through.Several, subset, Letters.Any, worth, kept);
    }
  }

  function join(
    size: number,
    through: Through,
    subset: number,
    letters: number,
    worth: number,
    kept: number,
  ): void {
    const group = groupOf(size, through);
    const base = 4 * group;
    partners[subset * Through.Count + through] = letters;
    anyPartners[group]! |= letters;
    members[(group << Group.Shift) + memberCounts[group]!++] = subset;
    ceilings[base + 1] = Math.max(ceilings[base + 1]!, kept + worth);
    ceilings[base + 2] = Math.max(ceilings[base + 2]!, kept + 2 * worth);
    ceilings[base + 3] = Math.max(ceilings[base + 3]!, kept + 3 * worth);
  }

  function ceilingOf(group: number, multiplier: number): number {
    if (multiplier <= Group.Multipliers) return ceilings[4 * group + multiplier]!;
    const size = Math.floor(group / Through.Count);
    const beyond = (multiplier - Group.Multipliers) * mostPoints[size]!;
    return ceilings[4 * group + Group.Multipliers]! + beyond;
  }

  return { hashes, topPoints, partners, anyPartners, members, memberCounts, load, ceilingOf };
}
