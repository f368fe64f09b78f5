import type { RuleSet } from '@tilerack/scrabble-utils';
import type { Grid } from './grid.js';
import { Equity, lowestBit, Span, spanLength, Tile } from './layouts.js';
import type { MoveList } from './move-list.js';
import { Group, groupOf, type RackWords, Through } from './rack-words.js';
import { MAX_RACK, type Rack } from './rack.js';
import { Entry, findEntry, LETTER_HASHES, mayHold, type WordTable } from './word-table.js';

/** What a filler works with. */
export interface FillerParts {
  readonly grid: Grid;
  readonly rack: Rack;
  readonly moves: MoveList;
  readonly rules: RuleSet;
  readonly table: WordTable;
}

/**
 * Makes the function that adds the plays which fill one span exactly and are good enough for the
 * list. It looks up each promising subset of the rack.
 *
 * @param fittingSlots - By cell: the rack's slots that its cross-set allows.
 */
export function createSpanFiller(
  { grid, rack, moves, rules, table }: FillerParts,
  rackWords: RackWords,
  fittingSlots: Int32Array,
): (span: number) => void {
  const { letters, points, wordMultipliers, letterMultipliers } = grid;
  const { crossLow, crossHigh, crossBase, crossFactor } = grid;
  const { keptEquity, points: facePoints, sizes, slots, tilePoints } = rack;
  const { members, memberCounts, partners, topPoints, hashes } = rackWords;
  const { entries, words, filter, nearFilter } = table;
  const { rackSize, bingoBonus } = rules;
  const letterCount = rules.tileSet.tiles.length;
  const letterHashes = LETTER_HASHES;

  /** For each empty cell of the span: its offset, and what a point of tile value scores there. */
  const offsets = new Int32Array(MAX_RACK);
  const factors = new Int32Array(MAX_RACK);
  /** For those with a premium or a cross word: the slots allowed, and the factor beyond the plain. */
  const specialSlots = new Int32Array(MAX_RACK);
  const specialFactors = new Int32Array(MAX_RACK);
  const promising = new Uint8Array(1 << Group.Shift);
  let span = 0;
  /** What the span scores whatever is put in it. */
  let fixedScore = 0;
  let used = 0;

  function fill(toFill: number): void {
    const start = toFill & Span.CellMask;
    const length = spanLength(toFill);
    const played = toFill >> Span.PlayedShift;
    let multiplier = 1;
    for (let cell = start; cell < start + length; cell++) multiplier *= wordMultipliers[cell]!;
    let base = played === rackSize ? bingoBonus : 0;
    let boardHash = 0;
    let boardLetters = 0;
    let specials = 0;
    for (let cell = start, empties = 0; cell < start + length; cell++) {
      const letter = letters[cell]!;
      if (letter !== Tile.None) {
        base += points[cell]! * multiplier;
        boardHash = (boardHash + letterHashes[letter]!) | 0;
        boardLetters |= 1 << letter;
        continue;
      }
      const factor = letterMultipliers[cell]! * multiplier + crossFactor[cell]!;
      base += crossBase[cell]!;
      offsets[empties] = cell - start;
      factors[empties++] = factor;
      if (factor === multiplier) continue;
      specialSlots[specials] = crossFactor[cell] === 0 ? -1 : fittingSlots[cell]!;
      specialFactors[specials++] = factor - multiplier;
    }
    span = toFill;
    fixedScore = base;

    const through: Through = Math.min(length - played, Through.Several);
    const group = groupOf(played, through);
    const first = group << Group.Shift;
    const { threshold } = moves;
    let count = 0;
    // The processor cannot predict which subsets pass, so there is no branch: each reason to reject
    // one sets the sign bit of `faults`, and the count moves on only while that bit is clear.
    for (let at = first, end = first + memberCounts[group]!; at < end; at++) {
      const subset = members[at]!;
      const unusable = boardLetters & ~partners[subset * Through.Count + through]!;
      let faults = unusable | -unusable;
      let ceiling = (base + Math.imul(facePoints[subset]!, multiplier)) | 0;
      for (let i = 0; i < specials; i++) {
        const fitting = subset & specialSlots[i]!;
        faults |= fitting - 1;
        ceiling = (ceiling + Math.imul(topPoints[fitting]!, specialFactors[i]!)) | 0;
      }
      faults |= Math.imul(ceiling, Equity.Point) + keptEquity[subset]! - threshold;
      promising[count] = subset;
      count += ~faults >>> 31;
    }
    for (let at = 0; at < count; at++) {
      const subset = promising[at]!;
      used = subset;
      const hash = (hashes[subset]! + boardHash) | 0;
      const blanks = sizes[subset & slots[Tile.None]!]!;
      if (blanks === 0) tryAnagrams(hash);
      else tryBlanks(hash, blanks, 1);
    }
  }

  /** Gives one blank each letter from `lowest` on that can lead to a word. */
  function tryBlanks(hash: number, blanks: number, lowest: number): void {
    if (blanks === 1 && !mayHold(nearFilter, hash)) return;
    const isListed = spanLength(span) <= rackSize + 1;
    const choices = isListed ? entries[findEntry(entries, hash) + Entry.Words + blanks]! : -1;
    for (let rest = choices; rest !== 0; rest &= rest - 1) {
      for (let letter = lowestBit(rest); letter <= letterCount; letter += 32) {
        if (letter < lowest) continue;
        const withLetter = (hash + letterHashes[letter]!) | 0;
        if (blanks === 1) tryAnagrams(withLetter);
        else tryBlanks(withLetter, blanks - 1, letter);
      }
    }
  }

  function tryAnagrams(hash: number): void {
    if (!mayHold(filter, hash)) return;
    const start = span & Span.CellMask;
    const length = spanLength(span);
    let word = entries[findEntry(entries, hash) + Entry.Words]!;
    for (let size = words[word++]!; size !== 0; word += size, size = words[word++]!) {
      if (size !== length) continue;
      let i = 0;
      for (; i < length; i++) {
        const letter = words[word + i]!;
        const held = letters[start + i]!;
        if (held !== Tile.None) {
          if (held !== letter) break;
        } else if (
          (((letter < 32 ? crossLow[start + i]! : crossHigh[start + i]!) >> letter) & 1) ===
          0
        )
          break;
      }
      if (i === length) assign(word, 0, used, fixedScore, 0, 0);
    }
  }

  /** Spells a word that fits with the subset's tiles, in each way that its blanks allow. */
  function assign(
    word: number,
    count: number,
    left: number,
    score: number,
    low: number,
    high: number,
  ): void {
    if (left === 0) {
      const equity = score * Equity.Point + keptEquity[used]!;
      if (equity >= moves.threshold) moves.add(equity, score, span, used, low, high);
      return;
    }
    const letter = words[word + offsets[count]!]!;
    const own = slots[letter]! & left;
    const blanks = slots[Tile.None]! & left;
    for (let choices = (own & -own) | (blanks & -blanks); choices !== 0; choices &= choices - 1) {
      const slot = choices & -choices;
      const tile = slot & blanks ? letter | Tile.BlankFlag : letter;
      const byte = tile << (8 * (count & 3));
      const total = score + tilePoints[tile]! * factors[count]!;
      if (count < 4) assign(word, count + 1, left ^ slot, total, low | byte, high);
      else assign(word, count + 1, left ^ slot, total, low, high | byte);
    }
  }

  return fill;
}
