import { Equity, Tile } from './layouts.js';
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

const ANY = -1;
const GROUPS = Through.Count * (MAX_RACK + 1);

/** A group holds the subsets of one size that may make a word through so many tiles. */
export function groupOf(size: number, through: Through): number {
  return size * Through.Count + through;
}

/** What the word table says of each subset of a rack, and the most that each group can be worth. */
export class RackWords {
  /** By subset: the hash of its letters, blanks aside. */
  readonly hashes = new Int32Array(MAX_SUBSETS);
  /** By subset: the value of its best tile. */
  readonly topPoints = new Int32Array(MAX_SUBSETS);
  /** At `(through << MAX_RACK) + subset`, folded: the letters of the board that it may run through. */
  readonly partners = new Int32Array(Through.Count * MAX_SUBSETS);
  /** By group: those of any member. */
  readonly anyPartners = new Int32Array(GROUPS);

  /** Each group's subsets, from `group << Group.Shift`. */
  readonly members = new Uint8Array(GROUPS << Group.Shift);
  readonly memberCounts = new Int32Array(GROUPS);
  /** At `4 * group + m`: the most equity of a member's tiles times `m`, with what it keeps. */
  readonly #ceilings = new Int32Array(4 * GROUPS);
  /** By size: the highest face value, in equity. */
  readonly #mostPoints = new Int32Array(MAX_RACK + 1);
  readonly #found = new Int32Array(MAX_SUBSETS);
  readonly #rack: Rack;
  readonly #entries: Int32Array;

  readonly #rackSize: number;

  constructor(rack: Rack, table: WordTable, rackSize: number) {
    this.#rackSize = rackSize;
    this.#rack = rack;
    this.#entries = table.entries;
  }

  /** Looks up the rack's subsets. It may hold two blanks at most. */
  load(): void {
    const { subsets, subsetCount, tiles, tilePoints, sizes, points, keptEquity, slots } =
      this.#rack;
    const { hashes, topPoints } = this;
    const entries = this.#entries;
    const found = this.#found;
    const blanks = slots[Tile.None]!;
    this.memberCounts.fill(0);
    this.anyPartners.fill(0);
    this.#mostPoints.fill(0);
    this.#ceilings.fill(Equity.Impossible);
    for (let i = 1; i < subsetCount; i++) {
      const subset = subsets[i]!;
      const slot = highestSlot(subset);
      const parent = subset ^ (1 << slot);
      const tile = tiles[slot]!;
      hashes[subset] = (hashes[parent]! + LETTER_HASHES[tile]!) | 0;
      topPoints[subset] = Math.max(topPoints[parent]!, tilePoints[tile]!);
      // These reads miss the cache. With no branch waiting on them, they overlap.
      found[subset] = entries[homeOf(entries, hashes[subset]!)]!;
    }
    for (let i = 1; i < subsetCount; i++) {
      const subset = subsets[i]!;
      const size = sizes[subset]!;
      const worth = points[subset]! * Equity.Point;
      const kept = keptEquity[subset]!;
      if (worth > this.#mostPoints[size]!) this.#mostPoints[size] = worth;
      // Each blank, and each tile of the board, moves one field along: from words to one letter
      // away, and on to two. Past that the table does not say, and any letters may do.
      const wild = sizes[subset & blanks]!;
      const at = findEntry(entries, hashes[subset]!) + Entry.Words + wild;
      const one = wild < 2 ? entries[at + 1]! : ANY;
      const two = wild < 1 && size < this.#rackSize ? entries[at + 2]! : ANY;
      if (entries[at] !== 0) this.#join(size, Through.None, subset, ANY, worth, kept);
      if (one !== 0) this.#join(size, Through.One, subset, one, worth, kept);
      if (two !== 0) this.#join(size, Through.Two, subset, two, worth, kept);
      this.#join(size, Through.Several, subset, ANY, worth, kept);
    }
  }

  /** The most equity that a group's tiles, under a word multiplier, and the tiles kept can have. */
  ceiling(size: number, through: Through, multiplier: number): number {
    const base = 4 * groupOf(size, through);
    if (multiplier <= Group.Multipliers) return this.#ceilings[base + multiplier]!;
    const beyond = (multiplier - Group.Multipliers) * this.#mostPoints[size]!;
    return this.#ceilings[base + Group.Multipliers]! + beyond;
  }

  #join(
    size: number,
    through: Through,
    subset: number,
    partners: number,
    worth: number,
    kept: number,
  ): void {
    const group = groupOf(size, through);
    const ceilings = this.#ceilings;
    const base = 4 * group;
    this.partners[(through << MAX_RACK) + subset] = partners;
    this.anyPartners[group]! |= partners;
    this.members[(group << Group.Shift) + this.memberCounts[group]!++] = subset;
    ceilings[base + 1] = Math.max(ceilings[base + 1]!, kept + worth);
    ceilings[base + 2] = Math.max(ceilings[base + 2]!, kept + 2 * worth);
    ceilings[base + 3] = Math.max(ceilings[base + 3]!, kept + 3 * worth);
  }
}
