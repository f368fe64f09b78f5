import type { ReadonlyBoard } from '@tilerack/board-utils';
import { stallLength } from '@tilerack/scrabble-utils';
import type { Grid } from '../kernel/grid.js';
import type { Kernel } from '../kernel/kernel.js';
import { Cell, isLetter, lowestBit, Span, twinOf } from '../kernel/layouts.js';
import type { AvoidedWords } from './avoided-words.js';
import { Hand } from './hand.js';
import { checkHash, indexHash } from './transpositions.js';
import { At, Limit, Play } from './layouts.js';
import { PlayStack } from './play-stack.js';
import { SquareGenerator } from './square-generator.js';
import { listZone, MAX_ZONE } from './zone.js';

/** A position with both racks known. */
export interface Deal {
  readonly board: ReadonlyBoard;
  /** Side 0 is the player who asks, and side 1 the other. */
  readonly racks: readonly [readonly number[], readonly number[]];
  readonly onTurn: number;
  /** How many more idle turns end the game: passes or, by some rules, any that score nothing. */
  readonly turnsToStall: number;
}

/** A hand, with where its plays are listed at each level. */
export class Side {
  readonly hand = new Hand();
  readonly generator: SquareGenerator;
  /** By level; a start of 0 means that they have not been listed there. */
  readonly starts = new Int32Array(Limit.Levels);
  readonly ends = new Int32Array(Limit.Levels);

  constructor(kernel: Kernel, plays: PlayStack) {
    this.generator = new SquareGenerator(kernel, this.hand, plays);
  }
}

/**
 * The board and both hands as plays are made and taken back, with each side's plays.
 *
 * Hands only shrink, so a side's plays are those of its last list that still fit and keep clear of
 * the zones of the plays since, and the new ones that fill a square of those zones.
 */
export class State {
  readonly grid: Grid;
  readonly plays = new PlayStack();
  readonly sides: readonly [Side, Side];
  /** How many plays have been made. */
  level = 0;
  /** The turns to a stall after a turn that is not idle. */
  readonly stallLength: number;
  /** Whether a play that scores nothing is an idle turn. */
  readonly scorelessIsIdle: boolean;
  /** By level: the halves of the board's key. */
  readonly indexKeys = new Int32Array(Limit.Levels);
  readonly checkKeys = new Int32Array(Limit.Levels);

  readonly #tilePoints: Int32Array;
  /** By level, then lane: the places in the zone of the play that led there. */
  readonly #zones = new Int32Array(Limit.Levels * Limit.Lanes);
  readonly #changed = new Int32Array(Limit.Lanes);
  readonly #zone = new Int32Array(MAX_ZONE);
  /** By level: what the play from there changed. */
  readonly #heldBefore = new Int32Array(Limit.Levels);
  readonly #topBefore = new Int32Array(Limit.Levels);

  constructor(kernel: Kernel) {
    this.grid = kernel.grid;
    this.sides = [new Side(kernel, this.plays), new Side(kernel, this.plays)];
    this.stallLength = stallLength(kernel.rules, 2);
    this.scorelessIsIdle = kernel.rules.ending.stall === 'six-scoreless';
    this.#tilePoints = kernel.codes.points;
  }

  /** Sets up a position, and lists both sides' plays. Side 0 makes none of the avoided words. */
  load({ board, racks }: Deal, avoided: AvoidedWords | undefined): void {
    const { grid, plays } = this;
    grid.show(board);
    this.level = this.indexKeys[0] = this.checkKeys[0] = 0;
    for (let cell = 0; cell < Cell.FirstDown; cell++) {
      if (isLetter(grid.letters[cell]!)) this.#addToKey(cell);
    }
    plays.top = At.FirstPlay;
    this.sides.forEach(({ hand, generator, starts, ends }, side) => {
      hand.load(racks[side]!, this.#tilePoints);
      generator.avoided = side === 0 ? avoided : undefined;
      starts[0] = plays.top;
      for (let lane = 0; lane < Limit.Lanes; lane++) generator.generate(lane, grid.anchors(lane));
      ends[0] = plays.top;
    });
  }

  /** Sees to it that a side's plays are listed at this level. */
  listPlays({ hand, generator, starts, ends }: Side): void {
    const { level, plays, grid } = this;
    if (starts[level] !== 0) return;
    const changed = this.#changed;
    const zones = this.#zones;
    for (let lane = 0; lane < Limit.Lanes; lane++)
      changed[lane] = zones[level * Limit.Lanes + lane]!;
    let listed = level - 1;
    for (; starts[listed] === 0; listed--) {
      for (let lane = 0; lane < Limit.Lanes; lane++)
        changed[lane]! |= zones[listed * Limit.Lanes + lane]!;
    }
    starts[level] = plays.top;
    plays.pushSurvivors(starts[listed]!, ends[listed]!, hand.held, changed);
    for (let lane = 0; lane < Limit.Lanes; lane++) {
      if (changed[lane] !== 0) generator.generate(lane, changed[lane]! & grid.anchors(lane));
    }
    ends[level] = plays.top;
  }

  /** Whether a listed move brings a stalled end nearer. */
  isIdle({ hand }: Side, at: number): boolean {
    if (at === At.Pass) return true;
    const { data } = this.plays;
    return this.scorelessIsIdle && data[at + Play.Gain] === 2 * hand.points[data[at + Play.Used]!]!;
  }

  /** Whether either side, both being listed, has an idle turn other than a pass. */
  hasIdlePlay(): boolean {
    if (!this.scorelessIsIdle) return false;
    for (const side of this.sides) {
      for (let at = side.starts[this.level]!; at < side.ends[this.level]!; at += Play.Count) {
        if (this.isIdle(side, at)) return true;
      }
    }
    return false;
  }

  /** Makes a listed play. */
  make({ hand }: Side, at: number): void {
    const { grid, plays, sides } = this;
    const { data } = plays;
    const span = data[at + Play.Span]!;
    const places = data[at + Play.Places]!;
    const before = this.level;
    const level = (this.level = before + 1);
    this.#heldBefore[before] = hand.held;
    this.#topBefore[before] = plays.top;
    hand.held = hand.without(data[at + Play.Used]!);
    sides[0].starts[level] = sides[1].starts[level] = 0;

    const zones = this.#zones;
    const first = level * Limit.Lanes;
    for (let lane = 0; lane < Limit.Lanes; lane++) zones[first + lane] = 0;
    for (let i = listZone(grid.letters, span, places, this.#zone) - 1; i >= 0; i--) {
      const cell = this.#zone[i]!;
      const twin = twinOf(cell);
      zones[first + (cell >> Cell.LaneShift)]! |= 1 << (cell & Cell.PlaceMask);
      zones[first + (twin >> Cell.LaneShift)]! |= 1 << (twin & Cell.PlaceMask);
    }

    grid.place(span, data[at + Play.TilesLow]!, data[at + Play.TilesHigh]!);
    this.indexKeys[level] = this.indexKeys[before]!;
    this.checkKeys[level] = this.checkKeys[before]!;
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      const cell = (span & Span.CellMask & ~Cell.PlaceMask) + lowestBit(rest);
      this.#addToKey(cell < Cell.FirstDown ? cell : twinOf(cell));
    }
  }

  /** Takes back the last play made. */
  undo({ hand }: Side, at: number): void {
    const { plays } = this;
    this.level--;
    this.grid.lift(plays.data[at + Play.Span]!, plays.data[at + Play.Places]!);
    hand.held = this.#heldBefore[this.level]!;
    plays.top = this.#topBefore[this.level]!;
  }

  /** A blank differs from the tile that it stands for only in its points. */
  #addToKey(cell: number): void {
    const { letters, points } = this.grid;
    const fact = (cell << 7) | (points[cell] === 0 ? 64 : 0) | letters[cell]!;
    this.indexKeys[this.level]! += indexHash(fact);
    this.checkKeys[this.level]! += checkHash(fact);
  }
}
