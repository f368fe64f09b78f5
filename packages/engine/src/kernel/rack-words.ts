import { Equity, Tile } from './layouts.js';
import { highestSlot, MAX_RACK, MAX_SUBSETS, type Rack } from './rack.js';
import { Entry, findEntry, LETTER_HASHES, type WordTable } from './word-table.js';

/** How many tiles of the board a word runs through. */
export const enum Through {
  None,
  One,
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
export class RackWords {
  /** By subset: the hash of its letters, blanks aside. */
  readonly hashes = new Int32Array(MAX_SUBSETS);
  /** By subset: the value of its best tile. */
  readonly topPoints = new Int32Array(MAX_SUBSETS);
  /** By subset, folded: the single tiles of the board through which it may make a word. */
  readonly partners = new Int32Array(MAX_SUBSETS);
  /** By size, folded: those of any subset. */
  readonly anyPartners = new Int32Array(MAX_RACK + 1);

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

  constructor(rack: Rack, table: WordTable) {
    this.#rack = rack;
    this.#entries = table.entries;
  }

  /** Looks up the rack's subsets. It may hold two blanks at most. */
  load(): void {
    const { subsets, subsetCount, tiles, tilePoints, sizes, points, keptEquity, slots } =
      this.#rack;
    const { hashes, topPoints, partners } = this;
    const entries = this.#entries;
    const found = this.#found;
    const blanks = slots[Tile.None]!;
    this.memberCounts.fill(0);
    this.anyPartners.fill(0);
    this.#mostPoints.fill(0);
    this.#ceilings.fill(Equity.Impossible);
    // The look-ups miss the cache. In a loop of their own they overlap.
    for (let i = 1; i < subsetCount; i++) {
      const subset = subsets[i]!;
      const slot = highestSlot(subset);
      const parent = subset ^ (1 << slot);
      const tile = tiles[slot]!;
      const hash = (hashes[parent]! + LETTER_HASHES[tile]!) | 0;
      hashes[subset] = hash;
      topPoints[subset] = Math.max(topPoints[parent]!, tilePoints[tile]!);
      found[subset] = entries[((hash | 1) << 1) & (entries.length - Entry.Count)]!;
    }
    for (let i = 1; i < subsetCount; i++) {
      const subset = subsets[i]!;
      const size = sizes[subset]!;
      const worth = points[subset]! * Equity.Point;
      const kept = keptEquity[subset]!;
      // Each blank moves one field along: from words to one letter away, and on to two.
      const wild = sizes[subset & blanks]!;
      const at = findEntry(entries, hashes[subset]!) + Entry.Words + wild;
      const joining = wild < 2 ? entries[at + 1]! : -1;
      partners[subset] = joining;
      this.anyPartners[size]! |= joining;
      if (worth > this.#mostPoints[size]!) this.#mostPoints[size] = worth;
      if (entries[at] !== 0) this.#join(groupOf(size, Through.None), subset, worth, kept);
      if (joining !== 0) this.#join(groupOf(size, Through.One), subset, worth, kept);
      this.#join(groupOf(size, Through.Several), subset, worth, kept);
    }
  }

  /** The most equity that a group's tiles, under a word multiplier, and the tiles kept can have. */
  ceiling(size: number, through: Through, multiplier: number): number {
    const base = 4 * groupOf(size, through);
    if (multiplier <= Group.Multipliers) return this.#ceilings[base + multiplier]!;
    const beyond = (multiplier - Group.Multipliers) * this.#mostPoints[size]!;
    return this.#ceilings[base + Group.Multipliers]! + beyond;
  }

  #join(group: number, subset: number, worth: number, kept: number): void {
    const ceilings = this.#ceilings;
    const base = 4 * group;
    this.members[(group << Group.Shift) + this.memberCounts[group]!++] = subset;
    ceilings[base + 1] = Math.max(ceilings[base + 1]!, kept + worth);
    ceilings[base + 2] = Math.max(ceilings[base + 2]!, kept + 2 * worth);
    ceilings[base + 3] = Math.max(ceilings[base + 3]!, kept + 3 * worth);
  }
}
