import type { Grid } from '../kernel/grid.js';
import {
  Cell,
  isLetter,
  lowestBit,
  Span,
  spanLength,
  Tile,
  tileAt,
  twinOf,
} from '../kernel/layouts.js';
import { Play } from './layouts.js';
import type { Hand } from './hand.js';

/**
 * Bounds what a side's last tile could score on the squares that its next play opens, without
 * making that play. Against a stuck tile most positions are of this kind, and few are worth visiting.
 * It holds only where a premium counts once.
 */
export class LastTile {
  readonly #grid: Grid;
  readonly #tilePoints: Int32Array;
  /** The tile in hand: its value, and the letters that it can be. */
  #value = 0;
  #low = 0;
  #high = 0;

  constructor(grid: Grid, tilePoints: Int32Array) {
    this.#grid = grid;
    this.#tilePoints = tilePoints;
  }

  /** The most that the tile kept can score at either end of any word of the play that starts at `at`. */
  mostAfter(data: Int32Array, at: number, hand: Hand, kept: number): number {
    const { letters, points } = this.#grid;
    this.#value = hand.points[kept]!;
    this.#low = hand.lettersLow[kept]!;
    this.#high = hand.lettersHigh[kept]!;
    const start = data[at + Play.Span]! & Span.CellMask;
    const end = start + spanLength(data[at + Play.Span]!);
    let mainWord = 0;
    for (let cell = start; cell < end; cell++) mainWord += points[cell]!;
    let most = 0;
    for (let rest = data[at + Play.Places]!, count = 0; rest !== 0; rest &= rest - 1) {
      const tile = tileAt(data[at + Play.TilesLow]!, data[at + Play.TilesHigh]!, count++);
      const twin = twinOf((start & ~Cell.PlaceMask) + lowestBit(rest));
      let crossWord = this.#tilePoints[tile]!;
      mainWord += crossWord;
      let before = twin - 1;
      for (; isLetter(letters[before]!); before--) crossWord += points[before]!;
      let after = twin + 1;
      for (; isLetter(letters[after]!); after++) crossWord += points[after]!;
      most = Math.max(most, this.#hook(before, -1, crossWord), this.#hook(after, 1, crossWord));
    }
    return Math.max(most, this.#hook(start - 1, -1, mainWord), this.#hook(end, 1, mainWord));
  }

  /** The tile's score on the cell past a word worth so much, were the longer word valid. */
  #hook(cell: number, step: number, word: number): number {
    const grid = this.#grid;
    const { letters } = grid;
    if (letters[cell] !== Tile.None) return 0;
    if (((grid.crossLow[cell]! & this.#low) | (grid.crossHigh[cell]! & this.#high)) === 0) return 0;
    let sum = word + this.#value * grid.letterMultipliers[cell]!;
    for (let on = cell + step; isLetter(letters[on]!); on += step) sum += grid.points[on]!;
    const crossWord = grid.crossBase[cell]! + this.#value * grid.crossFactor[cell]!;
    return sum * grid.wordMultipliers[cell]! + crossWord;
  }
}
