import {
  crossDirection,
  type Direction,
  EMPTY,
  type Square,
  stepFrom,
} from '@tilerack/board-utils';
import { BLANK, type PlacedTile, rackTileOf, sortTiles } from '@tilerack/scoring';
import type { SeatView } from '@tilerack/scrabble-utils';

export const isAt = (a: Square, b: Square): boolean => a.row === b.row && a.col === b.col;

/** The tiles laid so far this turn, and where the next one goes. */
export class Draft {
  laid: PlacedTile[] = [];
  cursor: Square;
  direction: Direction = 'right';

  constructor(readonly view: SeatView) {
    this.cursor = view.rules.layout.start;
  }

  /** The tiles still on the rack. */
  get rack(): string[] {
    const tiles = Object.entries(this.view.rack).flatMap(([tile, n]) => Array(n).fill(tile));
    for (const { tile } of this.laid) tiles.splice(tiles.indexOf(rackTileOf(tile)), 1);
    return sortTiles(tiles, this.view.rules.tileSet);
  }

  /** Moves the cursor there, or turns it if it is there already. */
  point(square: Square): void {
    if (isAt(square, this.cursor)) this.direction = crossDirection(this.direction);
    this.cursor = square;
  }

  /** Lays a tile. Lower case is a blank, which also stands in for a letter that the rack lacks. */
  lay(letter: string): void {
    const tile = this.rack.includes(letter) ? letter : letter.toLowerCase();
    if (tile === letter.toLowerCase() && !this.rack.includes(BLANK)) return;
    const square = this.#firstFree(this.cursor);
    if (!this.view.board[square.row]?.[square.col]) return;
    this.laid.push({ ...square, tile });
    this.cursor = this.#firstFree(square);
  }

  takeBack(): void {
    const last = this.laid.pop();
    if (last) this.cursor = { row: last.row, col: last.col };
  }

  #firstFree(square: Square): Square {
    const held = this.view.board[square.row]?.[square.col] ?? EMPTY;
    const isFree = held === EMPTY && !this.laid.some((tile) => isAt(tile, square));
    return isFree ? square : this.#firstFree(stepFrom(square, this.direction, 1));
  }
}
