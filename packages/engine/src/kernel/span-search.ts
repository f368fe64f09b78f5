import type { RuleSet } from '@tilerack/scrabble-utils';
import type { GraphGenerator } from './graph-generator.js';
import type { Grid } from './grid.js';
import { Cell, Equity, isLetter, lowestBit, packSpan, Tile } from './layouts.js';
import type { MoveList } from './move-list.js';
import { groupOf, RackWords, Through } from './rack-words.js';
import { MAX_RACK, type Rack } from './rack.js';
import { type FillerParts, SpanFiller } from './span-filler.js';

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
 * Finds the best plays without generating the rest.
 *
 * A span is a stretch of a lane that a word could fill. Its equity has a ceiling: the best tiles
 * on its best squares, with the best leave among the subsets that make any word of that length.
 * Spans are taken in falling order of their ceilings, until none can reach the list.
 */
export class SpanSearch {
  readonly #grid: Grid;
  readonly #rack: Rack;
  readonly #moves: MoveList;
  readonly #rules: RuleSet;
  readonly #rackWords: RackWords;
  readonly #generator: GraphGenerator;
  readonly #filler: SpanFiller;
  /** By cell: the rack's slots that its cross-set allows. Set for anchors only. */
  readonly #fittingSlots = new Int32Array(Cell.Count);
  /** By cell: the most that a tile from the rack can be worth there, or -1 if none fits. */
  readonly #topPoints = new Int32Array(Cell.Count);

  /** The spans, as a linked list for each bucket. Index 0 ends a list. */
  readonly #spans = new Int32Array(MOST_SPANS);
  readonly #ceilings = new Int32Array(MOST_SPANS);
  readonly #next = new Int32Array(MOST_SPANS);
  readonly #heads = new Int32Array(Bucket.Count);
  #count = 0;

  constructor(parts: FillerParts, generator: GraphGenerator) {
    this.#generator = generator;
    this.#grid = parts.grid;
    this.#rack = parts.rack;
    this.#moves = parts.moves;
    this.#rules = parts.rules;
    this.#rackWords = new RackWords(parts.rack, parts.table, parts.rules.rackSize);
    this.#filler = new SpanFiller(parts, this.#rackWords, this.#fittingSlots);
  }

  /** The table knows what is one and two letters away, so it serves up to two blanks. */
  get canSearch(): boolean {
    return this.#rack.sizes[this.#rack.slots[Tile.None]!]! <= 2;
  }

  /** Adds those of the rack's plays that are good enough for the list. */
  search(): void {
    this.#rackWords.load();
    this.#heads.fill(0);
    this.#count = 0;
    for (let lane = 0; lane < 2 * Cell.Lanes; lane++) {
      const anchors = this.#grid.anchors(lane);
      if (anchors !== 0) this.#collectLane(lane << Cell.LaneShift, anchors);
    }
    const moves = this.#moves;
    for (let bucket = Bucket.Count - 1; bucket >= bucketOf(moves.threshold); bucket--) {
      for (let at = this.#heads[bucket]!; at !== 0; at = this.#next[at]!) {
        if (this.#ceilings[at]! >= moves.threshold) this.#filler.fill(this.#spans[at]!);
      }
    }
  }

  #collectLane(laneStart: number, anchors: number): void {
    const { crossLow, crossHigh, joins, letters } = this.#grid;
    const { tiles, size, slots, full, lettersLow, lettersHigh } = this.#rack;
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
      this.#fittingSlots[cell] = fitting;
      this.#topPoints[cell] = fitting === 0 ? -1 : this.#rackWords.topPoints[fitting]!;
    }
    for (let rest = anchors, earliest = laneStart; rest !== 0; rest &= rest - 1) {
      const anchor = laneStart + lowestBit(rest);
      if (this.#topPoints[anchor]! >= 0) this.#collectAnchor(anchor, earliest, anchors);
      earliest = anchor + 1;
    }
  }

  /** Bounds each span whose first anchor this is. Each end is tried with each start. */
  #collectAnchor(anchor: number, earliest: number, anchors: number): void {
    const { letters, points, wordMultipliers, letterMultipliers, crossBase, crossFactor, joins } =
      this.#grid;
    const rack = this.#rack;
    const rackWords = this.#rackWords;
    const { rackSize, bingoBonus } = this.#rules;
    const { threshold } = this.#moves;
    const topOfRack = rackWords.topPoints[rack.full]!;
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
    const playable = rack.slots[Tile.None] ? -1 : rack.lettersLow | rack.lettersHigh;
    if ((joins[anchor]! & playable) === 0) return;
    let next = anchor + 1;
    while (isLetter(letters[next]!)) next++;
    if (through + next - anchor - 1 >= Walk.FromTiles)
      return this.#generator.generateAnchor(anchor, earliest);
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
      const top = (anchors >> end) & 1 ? this.#topPoints[end]! : topOfRack;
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
      // One tile that makes a word each way counts once, as a play across.
      const isOneTileSkipped =
        through === 0 || (anchor >= Cell.FirstDown && crossFactor[anchor] !== 0);
      let wholeSum = sum;
      let wholeMultiplier = multiplier;
      for (let start = first, played = placed; ;) {
        const hasWords = (boardLetters & ~rackWords.anyPartners[groupOf(played, kind)]!) === 0;
        if (hasWords && (played > 1 || !isOneTileSkipped)) {
          const score = wholeSum * wholeMultiplier + cross + (played === rackSize ? bingoBonus : 0);
          const tilesAndLeave = rackWords.ceiling(played, kind, wholeMultiplier);
          const ceiling = score * Equity.Point + tilesAndLeave;
          if (ceiling >= threshold && tilesAndLeave > Equity.Impossible) {
            this.#keep(packSpan(start, end - start, played), ceiling);
          }
        }
        if (--start < earliest || ++played > rack.size) break;
        wholeSum += topOfRack * (letterMultipliers[start]! - 1);
        wholeMultiplier *= wordMultipliers[start]!;
      }
    }
  }

  #keep(span: number, ceiling: number): void {
    const at = ++this.#count;
    const bucket = bucketOf(ceiling);
    this.#spans[at] = span;
    this.#ceilings[at] = ceiling;
    this.#next[at] = this.#heads[bucket]!;
    this.#heads[bucket] = at;
  }
}

function bucketOf(equity: number): number {
  return Math.max(0, Math.min(Bucket.Count - 1, (equity >> Bucket.Shift) + Bucket.Zero));
}
