import {
  crossDirection,
  type Direction,
  EMPTY,
  type ReadonlyBoard,
  type Square,
} from '@tilerack/board-utils';
import type { WordTile } from '@tilerack/scoring';

/** The unbroken run of tiles through a square. */
function runThrough(
  board: ReadonlyBoard,
  through: Square,
  direction: Direction,
  newSquares: readonly Square[],
): WordTile[] {
  const rowStep = direction === 'down' ? 1 : 0;
  const colStep = 1 - rowStep;
  const holdsTile = (row: number, col: number): boolean =>
    row >= 0 && col >= 0 && (board[row]?.[col] ?? EMPTY) !== EMPTY;
  let { row, col } = through;
  while (holdsTile(row - rowStep, col - colStep)) {
    row -= rowStep;
    col -= colStep;
  }
  const run: WordTile[] = [];
  for (; holdsTile(row, col); row += rowStep, col += colStep) {
    const isNew = newSquares.some((square) => square.row === row && square.col === col);
    run.push({ row, col, tile: board[row]![col]!, isNew });
  }
  return run;
}

/**
 * The words that a play has made, tile by tile: the main word, then each cross word.
 * A run of one tile is no word, unless the play made nothing else.
 *
 * @param board - With the play's tiles already on it.
 * @param newSquares - Their squares.
 */
export function formedWords(
  board: ReadonlyBoard,
  newSquares: readonly Square[],
  direction: Direction,
): WordTile[][] {
  if (!newSquares[0]) return [];
  const main = runThrough(board, newSquares[0], direction, newSquares);
  const words = main.length > 1 ? [main] : [];
  for (const square of newSquares) {
    const cross = runThrough(board, square, crossDirection(direction), newSquares);
    if (cross.length > 1) words.push(cross);
  }
  return words.length > 0 ? words : [main];
}
