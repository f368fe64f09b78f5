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

/** Finds the plays that fill one span exactly, by looking up each promising subset of the rack. */
export class SpanFiller {
  readonly #grid: Grid;
  readonly #rack: Rack;
  readonly #moves: MoveList;
  readonly #rules: RuleSet;
  readonly #table: WordTable;
  readonly #rackWords: RackWords;
  /** By cell: the rack's slots that its cross-set allows. */
  readonly #fittingSlots: Int32Array;
  readonly #letterCount: number;

  /** For each empty cell of the span: its offset, and what a point of tile value scores there. */
  readonly #offsets = new Int32Array(MAX_RACK);
  readonly #factors = new Int32Array(MAX_RACK);
  /** For those with a premium or a cross word: the slots allowed, and the factor beyond the plain. */
  readonly #specialSlots = new Int32Array(MAX_RACK);
  readonly #specialFactors = new Int32Array(MAX_RACK);
  #span = 0;
  /** What the span scores whatever is put in it. */
  #base = 0;
  #subset = 0;

  constructor(parts: FillerParts, rackWords: RackWords, fittingSlots: Int32Array) {
    this.#grid = parts.grid;
    this.#rack = parts.rack;
    this.#moves = parts.moves;
    this.#rules = parts.rules;
    this.#table = parts.table;
    this.#rackWords = rackWords;
    this.#fittingSlots = fittingSlots;
    this.#letterCount = parts.rules.tileSet.tiles.length;
  }

  /** Adds the span's plays that are good enough for the list. */
  fill(span: number): void {
    const { letters, points, wordMultipliers, letterMultipliers, crossBase, crossFactor } =
      this.#grid;
    const specialSlots = this.#specialSlots;
    const specialFactors = this.#specialFactors;
    const start = span & Span.CellMask;
    const length = spanLength(span);
    const played = span >> Span.PlayedShift;
    let multiplier = 1;
    for (let cell = start; cell < start + length; cell++) multiplier *= wordMultipliers[cell]!;
    let base = played === this.#rules.rackSize ? this.#rules.bingoBonus : 0;
    let boardHash = 0;
    let boardLetters = 0;
    let specials = 0;
    for (let cell = start, empties = 0; cell < start + length; cell++) {
      const letter = letters[cell]!;
      if (letter !== Tile.None) {
        base += points[cell]! * multiplier;
        boardHash = (boardHash + LETTER_HASHES[letter]!) | 0;
        boardLetters |= 1 << letter;
        continue;
      }
      const factor = letterMultipliers[cell]! * multiplier + crossFactor[cell]!;
      base += crossBase[cell]!;
      this.#offsets[empties] = cell - start;
      this.#factors[empties++] = factor;
      if (factor === multiplier) continue;
      specialSlots[specials] = crossFactor[cell] === 0 ? -1 : this.#fittingSlots[cell]!;
      specialFactors[specials++] = factor - multiplier;
    }
    this.#span = span;
    this.#base = base;

    const { members, memberCounts, partners, topPoints, hashes } = this.#rackWords;
    const { keptEquity, points: facePoints, sizes, slots } = this.#rack;
    const through: Through = Math.min(length - played, Through.Several);
    const partnersAt = through << MAX_RACK;
    const group = groupOf(played, through);
    const first = group << Group.Shift;
    subsets: for (let at = first, end = first + memberCounts[group]!; at < end; at++) {
      const subset = members[at]!;
      if (boardLetters & ~partners[partnersAt + subset]!) continue;
      let ceiling = base + facePoints[subset]! * multiplier;
      for (let i = 0; i < specials; i++) {
        const fitting = subset & specialSlots[i]!;
        if (fitting === 0) continue subsets;
        ceiling += topPoints[fitting]! * specialFactors[i]!;
      }
      if (ceiling * Equity.Point + keptEquity[subset]! < this.#moves.threshold) continue;
      this.#subset = subset;
      const hash = (hashes[subset]! + boardHash) | 0;
      const blanks = sizes[subset & slots[Tile.None]!]!;
      if (blanks === 0) this.#tryAnagrams(hash);
      else this.#tryBlanks(hash, blanks, 1);
    }
  }

  /** Gives one blank each letter from `lowest` on that can lead to a word. */
  #tryBlanks(hash: number, blanks: number, lowest: number): void {
    const { entries, nearFilter } = this.#table;
    if (blanks === 1 && !mayHold(nearFilter, hash)) return;
    const isListed = spanLength(this.#span) <= this.#rules.rackSize + 1;
    const choices = isListed ? entries[findEntry(entries, hash) + Entry.Words + blanks]! : -1;
    const last = this.#letterCount;
    for (let rest = choices; rest !== 0; rest &= rest - 1) {
      for (let letter = lowestBit(rest); letter <= last; letter += 32) {
        if (letter < lowest) continue;
        const withLetter = (hash + LETTER_HASHES[letter]!) | 0;
        if (blanks === 1) this.#tryAnagrams(withLetter);
        else this.#tryBlanks(withLetter, blanks - 1, letter);
      }
    }
  }

  #tryAnagrams(hash: number): void {
    const { entries, words, filter } = this.#table;
    if (!mayHold(filter, hash)) return;
    const { letters, crossLow, crossHigh } = this.#grid;
    const start = this.#span & Span.CellMask;
    const length = spanLength(this.#span);
    let word = entries[findEntry(entries, hash) + Entry.Words]!;
    for (let size = words[word++]!; size !== 0; word += size, size = words[word++]!) {
      if (size !== length) continue;
      let i = 0;
      for (; i < length; i++) {
        const letter = words[word + i]!;
        const held = letters[start + i]!;
        if (held !== Tile.None) {
          if (held !== letter) break;
        } else if ((((letter < 32 ? crossLow : crossHigh)[start + i]! >> letter) & 1) === 0) break;
      }
      if (i === length) this.#assign(word, 0, this.#subset, this.#base, 0, 0);
    }
  }

  /** Spells a word that fits with the subset's tiles, in each way that its blanks allow. */
  #assign(
    word: number,
    count: number,
    left: number,
    score: number,
    low: number,
    high: number,
  ): void {
    const { slots, tilePoints, keptEquity } = this.#rack;
    if (left === 0) {
      const equity = score * Equity.Point + keptEquity[this.#subset]!;
      if (equity < this.#moves.threshold) return;
      this.#moves.add(equity, score, this.#span, this.#subset, low, high);
      return;
    }
    const letter = this.#table.words[word + this.#offsets[count]!]!;
    const own = slots[letter]! & left;
    const blanks = slots[Tile.None]! & left;
    for (let choices = (own & -own) | (blanks & -blanks); choices !== 0; choices &= choices - 1) {
      const slot = choices & -choices;
      const tile = slot & blanks ? letter | Tile.BlankFlag : letter;
      const byte = tile << (8 * (count & 3));
      const total = score + tilePoints[tile]! * this.#factors[count]!;
      if (count < 4) this.#assign(word, count + 1, left ^ slot, total, low | byte, high);
      else this.#assign(word, count + 1, left ^ slot, total, low, high | byte);
    }
  }
}
