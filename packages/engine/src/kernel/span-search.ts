import type { GraphGenerator } from './graph-generator.js';
import { Cell, Equity, isLetter, isListedAcross, lowestBit, packSpan, Tile } from './layouts.js';
import { createRackWords, groupOf, Through } from './rack-words.js';
import { MAX_RACK } from './rack.js';
import { createSpanFiller, type FillerParts } from './span-filler.js';

const enum Bucket {
  /** A bucket is about one point wide. */
  Shift = 10,
  /** The bucket of equity 0. Ceilings beyond either end share the end's bucket. */
  Zero = 64,
  Count = 256,
}

const enum Walk {
  /** Beside so many tiles few words go on, and walking the graph beats trying each subset. */
  FromTiles = 3,
}

const MOST_SPANS = Cell.Count * MAX_RACK;

/**
 * Makes the function that adds a rack's best plays to the list without generating the rest.
 *
 * A span is a stretch of a lane that a word could fill. Its equity has a ceiling: the best tiles
 * on its best squares, with the best leave among the subsets that make any word of that length.
 * Spans are taken in falling order of their ceilings, until none can reach the list.
 */
export function createSpanSearch(parts: FillerParts, generator: GraphGenerator): () => void {
  const { grid, rack, moves, rules, table } = parts;
  const { letters, points, wordMultipliers, letterMultipliers } = grid;
  const { crossLow, crossHigh, crossBase, crossFactor, joins } = grid;
  const { tiles, slots } = rack;
  const { rackSize, bingoBonus } = rules;
  const rackWords = createRackWords(rack, table, rackSize);
  const { topPoints, anyPartners, ceilingOf, load: loadRack } = rackWords;
  /** By cell: the rack's slots that its cross-set allows. Set for anchors only. */
  const fittingSlots = new Int32Array(Cell.Count);
  /** By cell: the most that a tile from the rack can be worth there, or -1 if none fits. */
  const topOnCell = new Int32Array(Cell.Count);
  const fill = createSpanFiller(parts, rackWords, fittingSlots);

  /** The spans, as a linked list for each bucket. Index 0 ends a list. */
  const spans = new Int32Array(MOST_SPANS);
  const ceilings = new Int32Array(MOST_SPANS);
  const nextSpan = new Int32Array(MOST_SPANS);
  const heads = new Int32Array(Bucket.Count);
  let count = 0;

  function search(): void {
    // The table knows what is one and two letters away, so it serves up to two blanks.
    if (rack.sizes[slots[Tile.None]!]! > 2) return generator.generate();
    loadRack();
    heads.fill(0);
    count = 0;
    for (let lane = 0; lane < 2 * Cell.Lanes; lane++) {
      const anchors = grid.anchors(lane);
      if (anchors !== 0) collectLane(lane << Cell.LaneShift, anchors);
    }
    for (let bucket = Bucket.Count - 1; bucket >= bucketOf(moves.threshold); bucket--) {
      for (let at = heads[bucket]!; at !== 0; at = nextSpan[at]!) {
        if (ceilings[at]! >= moves.threshold) fill(spans[at]!);
      }
    }
  }

  function collectLane(laneStart: number, anchors: number): void {
    const { size, full, lettersLow, lettersHigh } = rack;
    const blanks = slots[Tile.None]!;
    for (let rest = anchors; rest !== 0; rest &= rest - 1) {
      const cell = laneStart + lowestBit(rest);
      let allowed = crossLow[cell]! | crossHigh[cell]!;
      if (isLetter(letters[cell + 1]!)) allowed &= joins[cell]!;
      let fitting = allowed === 0 ? 0 : blanks;
      if (allowed === -1) fitting = full;
      else if (allowed & (lettersLow | lettersHigh)) {
        for (let slot = 0; slot < size; slot++) fitting |= ((allowed >> tiles[slot]!) & 1) << slot;
      }
      fittingSlots[cell] = fitting;
      topOnCell[cell] = fitting === 0 ? -1 : topPoints[fitting]!;
    }
    for (let rest = anchors, earliest = laneStart; rest !== 0; rest &= rest - 1) {
      const anchor = laneStart + lowestBit(rest);
      if (topOnCell[anchor]! >= 0) collectAnchor(anchor, earliest, anchors);
      earliest = anchor + 1;
    }
  }

  /** Bounds each span whose first anchor this is. Each end is tried with each start. */
  function collectAnchor(anchor: number, earliest: number, anchors: number): void {
    const { threshold } = moves;
    const topOfRack = topPoints[rack.full]!;
    /** The board's tiles in the main word, and the most that letter premiums can add to it. */
    let sum = 0;
    let multiplier = 1;
    let cross = 0;
    let through = 0;
    let boardLetters = 0;
    let first = anchor;
    for (; isLetter(letters[first - 1]!); through++) {
      boardLetters |= 1 << letters[--first]!;
      sum += points[first]!;
      multiplier *= wordMultipliers[first]!;
    }
    const playable = slots[Tile.None] ? -1 : rack.lettersLow | rack.lettersHigh;
    if ((joins[anchor]! & playable) === 0) return;
    let next = anchor + 1;
    while (isLetter(letters[next]!)) next++;
    if (through + next - anchor - 1 >= Walk.FromTiles)
      return generator.generateAnchor(anchor, earliest);
    if (through > 0) {
      earliest = first;
    } else {
      let free = anchor;
      while (free > earliest && letters[free - 1] === Tile.None) free--;
      earliest = free;
    }

    for (
      let end = anchor, placed = 1;
      placed <= rack.size && letters[end] === Tile.None;
      placed++
    ) {
      const top = (anchors >> end) & 1 ? topOnCell[end]! : topOfRack;
      if (top < 0) return;
      sum += top * (letterMultipliers[end]! - 1);
      multiplier *= wordMultipliers[end]!;
      cross += crossBase[end]! + top * crossFactor[end]!;
      for (end++; isLetter(letters[end]!); end++, through++) {
        boardLetters |= 1 << letters[end]!;
        sum += points[end]!;
        multiplier *= wordMultipliers[end]!;
      }
      const kind: Through = Math.min(through, Through.Several);
      const isOneTileSkipped = through === 0 || isListedAcross(anchor, crossFactor);
      let wholeSum = sum;
      let wholeMultiplier = multiplier;
      for (let start = first, played = placed; ;) {
        const group = groupOf(played, kind);
        const hasWords = (boardLetters & ~anyPartners[group]!) === 0;
        if (hasWords && (played > 1 || !isOneTileSkipped)) {
          const score = wholeSum * wholeMultiplier + cross + (played === rackSize ? bingoBonus : 0);
          const tilesAndLeave = ceilingOf(group, wholeMultiplier);
          const ceiling = score * Equity.Point + tilesAndLeave;
          if (ceiling >= threshold && tilesAndLeave > Equity.Impossible) {
            keep(packSpan(start, end - start, played), ceiling);
          }
        }
        if (--start < earliest || ++played > rack.size) break;
        wholeSum += topOfRack * (letterMultipliers[start]! - 1);
        wholeMultiplier *= wordMultipliers[start]!;
      }
    }
  }

  function keep(span: number, ceiling: number): void {
    const at = ++count;
    const bucket = bucketOf(ceiling);
    spans[at] = span;
    ceilings[at] = ceiling;
    nextSpan[at] = heads[bucket]!;
    heads[bucket] = at;
  }

  return search;
}

function bucketOf(equity: number): number {
  return Math.max(0, Math.min(Bucket.Count - 1, (equity >> Bucket.Shift) + Bucket.Zero));
}
