import { EMPTY, type ReadonlyBoard, ValueError } from '@tilerack/board-utils';
import { isBlocked, premiumAt } from '@tilerack/scoring';
import type { RuleSet } from '@tilerack/scrabble-utils';
import { CrossSet, type CrossSets } from './cross-sets.js';
import {
  Cell,
  cellOf,
  isLetter,
  Letters,
  lowestBit,
  Node,
  Span,
  spanLength,
  Tile,
  tileAt,
  twinOf,
} from './layouts.js';
import type { TileCodes } from './tile-codes.js';

/**
 * The journal is an undo log. An entry takes `Count` consecutive numbers, with these fields, and one
 * with a cell of 0 marks where a play's entries start.
 */
const enum Journal {
  Cell,
  Low,
  High,
  Base,
  Factor,
  Joins,
  Count,
  /** A play writes at most five entries a tile, and the largest board has 441 squares. */
  MostEntries = 2205,
}

/** Whether swapping rows and columns leaves a layout as it was. */
export function isSymmetric({ rows, start }: RuleSet['layout']): boolean {
  return (
    start.row === start.col &&
    rows.every((line, row) => [...line].every((square, col) => square === rows[col]?.[row]))
  );
}

/**
 * The board, with what each empty square allows kept up to date as tiles come and go.
 *
 * Sets of letters are exact, as `low` and `high`, or folded into one integer: see `Letters`.
 * The pruned search moves the arrays by cell into its own memory and out again, so they must be
 * read from the grid afresh after any search.
 */
export class Grid {
  /** The word graph. */
  readonly nodes: Int32Array;
  /** The parent of the GADDAG's first nodes. */
  readonly root: number;
  readonly rows: number;
  readonly cols: number;
  /** Whether a premium counts again under an old tile. */
  readonly premiumsStay: boolean;
  /** Whether a play must touch a tile, or cover the start square. Otherwise it may go anywhere. */
  #mustJoin: boolean;

  /** A letter, `Tile.None` or `Tile.Wall`. */
  letters: Uint8Array = new Uint8Array(Cell.Count).fill(Tile.Wall);
  /** What the tile on a cell adds to a word. */
  points: Int32Array = new Int32Array(Cell.Count);
  letterMultipliers: Uint8Array = new Uint8Array(Cell.Count);
  /** Under a tile this is 1, unless the rules let a premium count again. */
  wordMultipliers: Uint8Array = new Uint8Array(Cell.Count);

  /** The cross-set: the letters with which an empty cell's cross word is valid. */
  crossLow: Int32Array = new Int32Array(Cell.Count).fill(Letters.AnyLow);
  crossHigh: Int32Array = new Int32Array(Cell.Count).fill(Letters.Any);
  /** A tile worth `v` scores `crossBase + v * crossFactor` in its cross word. Both are 0 for none. */
  crossBase: Int32Array = new Int32Array(Cell.Count);
  crossFactor: Int32Array = new Int32Array(Cell.Count);
  /**
   * A folded set: the letters that can join the tiles beside this cell in its own lane, as part of
   * some word. After QU they are the letters that follow QU at the start of a word.
   */
  joins: Int32Array = new Int32Array(Cell.Count).fill(Letters.Any);

  /** For each lane, a bit for each place that holds a tile. */
  readonly #occupied = new Int32Array(2 * Cell.Lanes);
  /** For each lane, a bit for each place that is no wall. */
  readonly #open = new Int32Array(2 * Cell.Lanes);
  readonly #premiums = new Uint8Array(Cell.Count);
  /** The tiles with their blank flags. */
  readonly #tiles = new Uint8Array(Cell.Count);
  /** By tile: the referee's form of a square that holds it. */
  readonly #faces: readonly string[];
  readonly #codes: TileCodes;
  readonly #start: number;
  readonly #isSymmetric: boolean;
  readonly #crossSets: CrossSets;
  #tileCount = 0;
  /** What each play since the last board was shown overwrote, so that taking it back is a copy. */
  readonly #journal = new Int32Array(Journal.MostEntries * Journal.Count);
  #journalTop = 0;

  constructor(crossSets: CrossSets, rules: RuleSet, codes: TileCodes) {
    const { layout } = rules;
    this.#crossSets = crossSets;
    this.nodes = crossSets.nodes;
    this.root = this.nodes[Node.GaddagRoot]!;
    this.rows = layout.rows.length;
    this.cols = layout.rows[0]!.length;
    this.#codes = codes;
    this.#faces = codes.faces.with(Tile.None, EMPTY);
    this.premiumsStay = rules.premiums === 'all-tiles';
    this.#mustJoin = rules.connected;
    this.#start = cellOf(layout.start.row, layout.start.col);
    this.#isSymmetric = isSymmetric(layout);
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.cols; col++) {
        if (isBlocked(layout, { row, col })) continue;
        const premium = premiumAt(layout, { row, col });
        for (const cell of [cellOf(row, col), twinOf(cellOf(row, col))]) {
          this.letters[cell] = Tile.None;
          this.letterMultipliers[cell] = premium.letter;
          this.wordMultipliers[cell] = this.#premiums[cell] = premium.word;
          this.#open[cell >> Cell.LaneShift]! |= 1 << (cell & Cell.PlaceMask);
        }
      }
    }
  }

  /** Takes on a position's rule about where plays may go. */
  followRules({ connected }: RuleSet): void {
    this.#mustJoin = connected;
  }

  /**
   * A bit for each anchor of a lane: an empty square beside a tile, one of which every play fills.
   * Where a play may go anywhere, every empty square is an anchor.
   */
  anchors(lane: number): number {
    const open = this.#open[lane]!;
    if (open === 0) return 0;
    if (this.#tileCount === 0) return this.#openingAnchors(lane);
    const occupied = this.#occupied;
    const here = occupied[lane]!;
    if (!this.#mustJoin) return open & ~here;
    return ((here << 1) | (here >> 1) | occupied[lane - 1]! | occupied[lane + 1]!) & ~here & open;
  }

  /** Brings the grid in line with a referee's board, working only where they differ. */
  show(board: ReadonlyBoard): void {
    const { rows, cols } = this;
    let fits = board.length === rows;
    for (let row = 0; row < rows && fits; row++) fits = board[row]!.length === cols;
    if (!fits) throw new ValueError(`The board must have ${rows} rows of ${cols} squares.`);
    const faces = this.#faces;
    const tiles = this.#tiles;
    const changes: number[] = [];
    for (let row = 0; row < rows; row++) {
      const line = board[row]!;
      for (let col = 0, cell = cellOf(row, 0); col < cols; col++, cell++) {
        const tile = line[col]!;
        if (tile === faces[tiles[cell]!]) continue;
        const code = tile === EMPTY ? Tile.None : this.#codes.codeOf(tile);
        if (tile !== EMPTY && (code === Tile.None || this.letters[cell] === Tile.Wall)) {
          throw new ValueError(`${tile} cannot lie in row ${row + 1}, column ${col + 1}.`);
        }
        changes.push(cell, code);
      }
    }
    for (let i = 0; i < changes.length; i += 2) this.#set(changes[i]!, changes[i + 1]!);
    for (let i = 0; i < changes.length; i += 2) {
      const cell = changes[i]!;
      this.#journalTop = 0;
      // A run of new tiles has the same two ends throughout.
      if (!this.#continuesRun(changes, i, 1)) this.#refreshAround(cell);
      if (!this.#continuesRun(changes, i, Cell.Stride)) this.#refreshAround(twinOf(cell));
    }
    this.#journalTop = 0;
  }

  /** The referee's form of the board as it stands. */
  toBoard(): string[][] {
    const board: string[][] = [];
    for (let row = 0; row < this.rows; row++) {
      const line: string[] = [];
      for (let cell = cellOf(row, 0); line.length < this.cols; cell++)
        line.push(this.#faces[this.#tiles[cell]!]!);
      board.push(line);
    }
    return board;
  }

  /**
   * Makes a play, whose new tiles are a byte each, the first four in `tilesLow`.
   *
   * @returns A bit for each place in the lane that it filled, for {@link Grid.lift}.
   */
  place(span: number, tilesLow: number, tilesHigh: number): number {
    const start = span & Span.CellMask;
    let filled = 0;
    this.#journal[this.#journalTop + Journal.Cell] = 0;
    this.#journalTop += Journal.Count;
    for (let cell = start, end = start + spanLength(span), count = 0; cell < end; cell++) {
      if (this.letters[cell] !== Tile.None) continue;
      this.#set(cell, tileAt(tilesLow, tilesHigh, count));
      this.#refreshAround(twinOf(cell));
      filled |= 1 << (cell & Cell.PlaceMask);
      count++;
    }
    this.#refreshAround(start);
    return filled;
  }

  /** Takes back the last play made. */
  lift(span: number, filled: number): void {
    const laneStart = span & Span.CellMask & ~Cell.PlaceMask;
    for (let rest = filled; rest !== 0; rest &= rest - 1)
      this.#set(laneStart + lowestBit(rest), Tile.None);
    const journal = this.#journal;
    let at = this.#journalTop - Journal.Count;
    for (; journal[at + Journal.Cell] !== 0; at -= Journal.Count) {
      const cell = journal[at + Journal.Cell]!;
      const twin = twinOf(cell);
      this.crossLow[twin] = journal[at + Journal.Low]!;
      this.crossHigh[twin] = journal[at + Journal.High]!;
      this.crossBase[twin] = journal[at + Journal.Base]!;
      this.crossFactor[twin] = journal[at + Journal.Factor]!;
      this.joins[cell] = journal[at + Journal.Joins]!;
    }
    this.#journalTop = at;
  }

  /** Whether a change and the one before it both lay a tile, `step` cells apart. */
  #continuesRun(changes: readonly number[], i: number, step: number): boolean {
    return (
      i > 0 && changes[i - 2] === changes[i]! - step && changes[i - 1]! * changes[i + 1]! !== 0
    );
  }

  /** On a symmetric board, the plays down mirror those across. */
  #openingAnchors(lane: number): number {
    if (lane >= Cell.Lanes && this.#isSymmetric) return 0;
    if (!this.#mustJoin) return this.#open[lane]!;
    const start = lane < Cell.Lanes ? this.#start : twinOf(this.#start);
    return start >> Cell.LaneShift === lane ? 1 << (start & Cell.PlaceMask) : 0;
  }

  #set(cell: number, tile: number): void {
    this.#tileCount += Number(tile !== Tile.None) - Number(this.#tiles[cell] !== Tile.None);
    this.#setCopy(cell, tile);
    this.#setCopy(twinOf(cell), tile);
  }

  #setCopy(cell: number, tile: number): void {
    const bit = 1 << (cell & Cell.PlaceMask);
    const lane = cell >> Cell.LaneShift;
    const counts = tile === Tile.None || this.premiumsStay;
    this.#tiles[cell] = tile;
    this.letters[cell] = tile & Tile.LetterMask;
    this.points[cell] = this.#codes.points[tile]! * (counts ? this.letterMultipliers[cell]! : 1);
    this.wordMultipliers[cell] = counts ? this.#premiums[cell]! : 1;
    this.#occupied[lane] =
      tile === Tile.None ? this.#occupied[lane]! & ~bit : this.#occupied[lane]! | bit;
  }

  /** Refreshes the empty cells of this lane that a change to the cell can affect. */
  #refreshAround(cell: number): void {
    const { letters } = this;
    let before = cell - 1;
    while (isLetter(letters[before]!)) before--;
    let after = cell + 1;
    while (isLetter(letters[after]!)) after++;
    this.#refresh(before);
    this.#refresh(cell);
    this.#refresh(after);
  }

  /** Reads the tiles beside an empty cell in its lane: they are the cross word of its twin. */
  #refresh(cell: number): void {
    const { letters, points, wordMultipliers } = this;
    if (letters[cell] !== Tile.None) return;
    let sum = 0;
    let multiplier = wordMultipliers[cell]!;
    let first = cell;
    let last = cell;
    while (isLetter(letters[first - 1]!)) {
      sum += points[--first]!;
      multiplier *= wordMultipliers[first]!;
    }
    while (isLetter(letters[last + 1]!)) {
      sum += points[++last]!;
      multiplier *= wordMultipliers[last]!;
    }
    const twin = twinOf(cell);
    const journal = this.#journal;
    const top = this.#journalTop;
    journal[top + Journal.Cell] = cell;
    journal[top + Journal.Low] = this.crossLow[twin]!;
    journal[top + Journal.High] = this.crossHigh[twin]!;
    journal[top + Journal.Base] = this.crossBase[twin]!;
    journal[top + Journal.Factor] = this.crossFactor[twin]!;
    journal[top + Journal.Joins] = this.joins[cell]!;
    this.#journalTop = top + Journal.Count;
    if (first === last) {
      this.crossLow[twin] = Letters.AnyLow;
      this.crossHigh[twin] = this.joins[cell] = Letters.Any;
      this.crossBase[twin] = this.crossFactor[twin] = 0;
      return;
    }
    this.crossBase[twin] = sum * multiplier;
    this.crossFactor[twin] = this.letterMultipliers[cell]! * multiplier;
    const { data } = this.#crossSets;
    const found = this.#crossSets.find(letters, first, cell, last);
    this.crossLow[twin] = data[found + CrossSet.Low]!;
    this.crossHigh[twin] = data[found + CrossSet.High]!;
    this.joins[cell] = data[found + CrossSet.Joins]!;
  }
}
