// Finds a rack's best plays without generating the rest. The method is shadow play, from Andy
// Kurnia's wolges: https://github.com/andy-k/wolges/blob/main/details.txt
//
// A span is a stretch of a row or column that a word could fill. Its equity has a ceiling: the best
// tiles on its best squares, and the best leave among the subsets that make any word that long.
// Spans are taken in falling order of their ceilings, until none can reach the list.
import { Cell, Equity, Slots, Span, Through, Tile } from '../src/kernel/layouts';
import { Ints } from './arrays';
import {
  anchors,
  crossBase,
  crossFactor,
  crossHigh,
  crossLow,
  isLetter,
  joins,
  letterMultipliers,
  letters,
  points,
  turn,
  wordMultipliers,
} from './position';
import { anyPartners, ceilingOf, groupOf, slotsAmong, topPoints } from './rack-words';
import { ANY_SLOT, fill, leadingSlots, SpanFacts, specialPlaces } from './span-filler';
import { fittingSlots, fitWords } from './word-fitting';
import { letterHashes } from './word-table';

/** Spans are put in order by a bucket sort on their ceilings. */
const enum Bucket {
  /** A bucket is 4,096 thousandths wide, which is about four points. */
  Shift = 12,
  /** The bucket of equity 0. Ceilings beyond either end share the end's bucket. */
  Zero = 16,
  Count = 64,
}

/** A span that waits its turn. */
@unmanaged
class Queued extends SpanFacts {
  ceiling: i32;
  /** The address of the next in its bucket, or 0. */
  next: i32;
}

const queue = <i32>memory.data(<i32>offsetof<Queued>() * Cell.Count * Slots.Most, 64);
/** The address of the first free place in it. */
let queueTop = 0;
/** By bucket: its first span. An extra bucket, which is never read, takes the unwanted spans. */
const heads = changetype<Ints>(memory.data(4 * (Bucket.Count + 1), 64));

/** Adds the best plays of the rack last loaded to the caller's list, from a set of rows and of columns. */
export function search(threshold: i32, across: i32, down: i32): void {
  turn.threshold = threshold;
  heads.clear(Bucket.Count);
  queueTop = queue;
  for (let lane = 0; lane < 2 * Cell.Lanes; lane++) {
    const isWanted = select(across >> lane, down >> (lane - Cell.Lanes), lane < Cell.Lanes) & 1;
    if (isWanted && anchors[lane] !== 0) collectLane(lane << Cell.LaneShift, anchors[lane]);
  }
  for (let bucket = Bucket.Count - 1; bucket >= bucketOf(turn.threshold); bucket--) {
    for (let at = heads[bucket]; at !== 0; at = changetype<Queued>(at).next) {
      if (changetype<Queued>(at).ceiling >= turn.threshold) fill(changetype<Queued>(at));
    }
  }
  fitWords();
}

function bucketOf(equity: i32): i32 {
  return max(0, min(Bucket.Count - 1, (equity >> Bucket.Shift) + Bucket.Zero));
}

function collectLane(laneStart: i32, places: i32): void {
  const anySlot = i8x16.splat(<i8>ANY_SLOT);
  let specials = 0;
  for (let cell = laneStart; cell < laneStart + Cell.Stride; cell += 16) {
    fittingSlots.setVector(cell, anySlot);
    const isEmpty = i8x16.eq(letters.vector(cell), i8x16.splat(<i8>Tile.None));
    const multiplies = i8x16.gt_u(letterMultipliers.vector(cell), i8x16.splat(1));
    specials |= i8x16.bitmask(v128.and(isEmpty, multiplies)) << (cell - laneStart);
  }
  const absent = ANY_SLOT ^ ((1 << turn.tileCount) - 1);
  let open = 0;
  for (let rest = places; rest !== 0; rest &= rest - 1) {
    const cell = laneStart + ctz(rest);
    const allowed = crossLow[cell] | crossHigh[cell];
    const leading = slotsAmong(allowed & joins[cell]);
    leadingSlots[cell] = leading | absent;
    fittingSlots[cell] = select(leading, slotsAmong(allowed), isLetter(letters[cell + 1])) | absent;
    open |= select(rest & -rest, 0, leading);
    specials |= select(rest & -rest, 0, crossFactor[cell] | (fittingSlots[cell] ^ ANY_SLOT));
  }
  specialPlaces[laneStart >> Cell.LaneShift] = specials;
  for (; open !== 0; open &= open - 1) {
    const before = places & ((open & -open) - 1);
    collectAnchor(laneStart + ctz(open), laneStart + 32 - clz(before));
  }
}

/**
 * Queues each span whose first anchor this is, with its ceiling. Each end is tried with each start.
 *
 * @param earliest - The cell after the lane's previous anchor.
 */
function collectAnchor(anchor: i32, earliest: i32): void {
  const threshold = turn.threshold;
  const tileCount = turn.tileCount;
  const full = (1 << tileCount) - 1;
  const topOfRack = topPoints[full];
  /** The points of the board's tiles, in the main word and in the cross words. */
  let sum = 0;
  let cross = 0;
  /** The most that new tiles add by letter premiums in the main word, and in the cross words. */
  let premiums = 0;
  let crossGains = 0;
  let multiplier = 1;
  let boardLetters = 0;
  let boardHash = 0;
  let first = anchor;
  while (isLetter(letters[first - 1])) {
    boardLetters |= 1 << letters[--first];
    boardHash += letterHashes[letters[first]];
    sum += points[first];
    multiplier *= wordMultipliers[first];
  }
  let through = anchor - first;
  let free = first;
  if (through === 0) while (free > earliest && letters[free - 1] === Tile.None) free--;
  // One tile that makes a word each way is one play, which is listed across.
  const isListedAcross = anchor >= Cell.FirstDown && crossFactor[anchor] !== 0;

  let top = queueTop;
  let fitting = leadingSlots[anchor] & full;
  for (let end = anchor, placed = 1; ; placed++) {
    const best = topPoints[fitting];
    premiums += best * (letterMultipliers[end] - 1);
    multiplier *= wordMultipliers[end];
    cross += crossBase[end];
    crossGains += best * crossFactor[end];
    for (end++; isLetter(letters[end]); end++, through++) {
      boardLetters |= 1 << letters[end];
      boardHash += letterHashes[letters[end]];
      sum += points[end];
      multiplier *= wordMultipliers[end];
    }
    const kind = min(through, Through.Several);
    const needed = select(boardLetters, 1, through);
    const fewest = 1 + ((<i32>(through === 0)) | (<i32>isListedAcross));
    const lastStart = max(free, first - (tileCount - placed));
    let wholePremiums = premiums;
    let wholeMultiplier = multiplier;
    for (let start = first, played = placed; ; played++) {
      const group = groupOf(played, kind);
      const bonus = select(turn.bingoBonus, 0, played === turn.rackSize);
      const fixedScore = sum * wholeMultiplier + cross + bonus;
      const score = fixedScore + wholePremiums * wholeMultiplier + crossGains;
      const ceiling = score * Equity.Point + ceilingOf(group, wholeMultiplier);
      // No branch: every span is written down, and the queue moves on only if it is wanted.
      const isWanted =
        (<i32>((needed & ~anyPartners[group]) === 0)) &
        (<i32>(played >= fewest)) &
        (<i32>(ceiling >= threshold));
      const bucket = select(bucketOf(ceiling), Bucket.Count, isWanted);
      const queued = changetype<Queued>(top);
      queued.span = start | ((end - start) << Span.LengthShift) | (played << Span.PlayedShift);
      queued.multiplier = wholeMultiplier;
      queued.fixedScore = fixedScore;
      queued.boardHash = boardHash;
      queued.boardLetters = needed;
      queued.ceiling = ceiling;
      queued.next = heads[bucket];
      heads[bucket] = top;
      top += isWanted * <i32>offsetof<Queued>();
      if (--start < lastStart) break;
      wholePremiums += topOfRack * (letterMultipliers[start] - 1);
      wholeMultiplier *= wordMultipliers[start];
    }
    fitting = fittingSlots[end] & full;
    if ((<i32>(placed === tileCount)) | letters[end] | (<i32>(fitting === 0))) break;
  }
  queueTop = top;
}
