// Picks the subsets of the rack that could fill one span well enough for the list.
import { Cell, Equity, Slots, Span, Through } from '../src/kernel/layouts';
import { Bytes, Ints } from './arrays';
import { anchors, crossFactor, lengthOf, letterMultipliers, letters, turn } from './position';
import {
  hashes,
  Shelf,
  shelfCounts,
  shelfKept,
  shelfPartners,
  shelfSubsets,
  shelfWorths,
  topShift,
  topsOf,
} from './rack-words';
import { fittingSlots, fitWordsIfDue, queueTry } from './word-fitting';

/** A bit for each of a rack's eight slots. */
export const ANY_SLOT = 0xff;

/** By anchor: the slots whose tiles may lie there as a play's first tile, given the tiles beside it. */
export const leadingSlots = changetype<Bytes>(memory.data(Cell.Count, 64));

/** By lane: a bit for each empty cell that is special, as it has a letter premium or a cross word, or refuses a tile. */
export const specialPlaces = changetype<Ints>(memory.data(4 * 2 * Cell.Lanes, 64));

/** For each special cell of the span: the slots that it allows, and the extra equity that a point of tile value earns there. */
const specialSlots = changetype<Ints>(memory.data(4 * (Slots.Most + 1), 16));
const specialGains = changetype<Ints>(memory.data(4 * (Slots.Most + 1), 16));
let specialCount = 0;

/** What the board gives to any play in a span. */
@unmanaged
export class SpanFacts {
  span: i32;
  multiplier: i32;
  /** What it scores whatever is put in it. */
  fixedScore: i32;
  /** Of the board's letters in it: their hash, and their folded set, or just bit 0 for none. */
  boardHash: i32;
  boardLetters: i32;
}

function noteSpecials(span: i32, multiplier: i32): void {
  const start = span & Span.CellMask;
  const laneStart = start & ~Cell.PlaceMask;
  const covered = ((1 << lengthOf(span)) - 1) << (start & Cell.PlaceMask);
  const specials = specialPlaces[start >> Cell.LaneShift] & covered;
  // The first new tile must go on from any tiles that the span starts with.
  const leading = select(anchors[start >> Cell.LaneShift] & covered, 0, letters[start]);
  const first = leading & -leading;
  let count = 0;
  for (let rest = specials | first; rest !== 0; rest &= rest - 1, count++) {
    const cell = laneStart + ctz(rest);
    const gain = (letterMultipliers[cell] - 1) * multiplier + crossFactor[cell];
    specialSlots[count] = select(leadingSlots[cell], fittingSlots[cell], rest & first);
    specialGains[count] = (gain * Equity.Point) << topShift;
  }
  specialCount = count;
}

/** Queues a look-up for each subset that might make a good enough play in a span. */
export function fill(facts: SpanFacts): void {
  const span = facts.span;
  const played = span >> Span.PlayedShift;
  const through = min(lengthOf(span) - played, Through.Several);
  noteSpecials(span, facts.multiplier);
  for (let first = 0; first < shelfCounts[played]; first += 64) {
    const place = played * Shelf.Length + first;
    const members = min(shelfCounts[played] - first, 64);
    let rest = weigh(place, members, through, facts);
    for (; rest !== 0; rest &= rest - 1) {
      const subset = shelfSubsets[place + <i32>ctz(rest)];
      queueTry(span, subset, hashes[subset] + facts.boardHash);
    }
  }
  fitWordsIfDue();
}

/**
 * Weighs subsets of a shelf, four at a time. It gives a bit for each that may run through the
 * board's letters, has a tile for each special cell, and with its best ones there would be listed.
 */
function weigh(first: i32, members: i32, through: Through, facts: SpanFacts): u64 {
  const none = i32x4.splat(0);
  const needed = i32x4.splat(facts.boardLetters);
  const multiplier = i32x4.splat(facts.multiplier);
  const fixed = i32x4.splat(facts.fixedScore * Equity.Point);
  const threshold = i32x4.splat(turn.threshold);
  const specials = specialCount;
  let passed: u64 = 0;
  for (let i = 0; i < members; i += 4) {
    const place = first + i;
    const subsets = shelfSubsets.vector(place);
    const partners = shelfPartners.vector(through * Shelf.All + place);
    let fits = i32x4.eq(v128.andnot(needed, partners), none);
    let ceilings = i32x4.add(fixed, shelfKept.vector(place));
    ceilings = i32x4.add(ceilings, i32x4.mul(shelfWorths.vector(place), multiplier));
    for (let special = 0; special < specials; special++) {
      const fitting = v128.and(subsets, i32x4.splat(specialSlots[special]));
      fits = v128.andnot(fits, i32x4.eq(fitting, none));
      ceilings = i32x4.add(
        ceilings,
        i32x4.mul(topsOf(fitting), i32x4.splat(specialGains[special])),
      );
    }
    passed |= (<u64>i32x4.bitmask(v128.andnot(fits, i32x4.lt_s(ceilings, threshold)))) << i;
  }
  return passed & (u64.MAX_VALUE >> (64 - members));
}
