// What the search is asked about, and where its answers go. `src/kernel/pruned-search.ts` makes
// each array stand for the one of the same name in `Grid` or `Rack`, which say what they hold.
import { Cell, Slots, Span, Tile } from '../src/kernel/layouts';
import { Bytes, Ints } from './arrays';

export const letters = changetype<Bytes>(memory.data(Cell.Count, 64));
export const letterMultipliers = changetype<Bytes>(memory.data(Cell.Count, 64));
export const wordMultipliers = changetype<Bytes>(memory.data(Cell.Count, 64));
export const points = changetype<Ints>(memory.data(4 * Cell.Count, 64));
export const crossLow = changetype<Ints>(memory.data(4 * Cell.Count, 64));
export const crossHigh = changetype<Ints>(memory.data(4 * Cell.Count, 64));
export const crossBase = changetype<Ints>(memory.data(4 * Cell.Count, 64));
export const crossFactor = changetype<Ints>(memory.data(4 * Cell.Count, 64));
export const joins = changetype<Ints>(memory.data(4 * Cell.Count, 64));
/** By lane: a bit for each anchor, which is an empty square beside a tile. */
export const anchors = changetype<Ints>(memory.data(4 * 2 * Cell.Lanes, 64));

export const tiles = changetype<Bytes>(memory.data(Slots.Most, 16));
export const subsets = changetype<Bytes>(memory.data(Slots.Subsets, 64));
export const keptEquity = changetype<Ints>(memory.data(4 * Slots.Subsets, 64));
export const tilePoints = changetype<Ints>(memory.data(4 * 2 * Tile.BlankFlag, 64));

@unmanaged
class Turn {
  /** These three come from the rules. */
  rackSize: i32;
  bingoBonus: i32;
  letterCount: i32;
  /** How many tiles the rack holds. */
  tileCount: i32;
  /** A move with less equity cannot get into the list. */
  threshold: i32;
}

export const turn = changetype<Turn>(memory.data(offsetof<Turn>(), 16));

export function setRules(rackSize: i32, bingoBonus: i32, letterCount: i32): void {
  turn.rackSize = rackSize;
  turn.bingoBonus = bingoBonus;
  turn.letterCount = letterCount;
}

/** Puts a play in the caller's list, and gives the list's new threshold. */
export declare function addPlay(
  equity: i32,
  score: i32,
  span: i32,
  used: i32,
  tilesLow: i32,
  tilesHigh: i32,
): i32;

export function lengthOf(span: i32): i32 {
  return (span >> Span.LengthShift) & Span.LengthMask;
}

export function isLetter(content: i32): bool {
  return (content & Tile.LetterMask) !== 0;
}
