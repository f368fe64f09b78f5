import {
  crossDirection,
  type Direction,
  EMPTY,
  type ReadonlyBoard,
  type Square,
} from '@tilerack/board-utils';
import type { WordTile } from '@tilerack/scoring';

function holdsTile(board: ReadonlyBoard, row: number, col: number): boolean {
  // V8 is slow to read past either end of an array.
  if (row < 0 || col < 0 || row >= board.length || col >= board[row]!.length) return false;
  return (board[row]![col] ?? EMPTY) !== EMPTY;
}

function isAmong(squares: readonly Square[], row: number, col: number): boolean {
  for (const square of squares) if (square.row === row && square.col === col) return true;
  return false;
}

function hasNeighbour(board: ReadonlyBoard, { row, col }: Square, direction: Direction): boolean {
  return direction === 'down'
    ? holdsTile(board, row - 1, col) || holdsTile(board, row + 1, col)
    : holdsTile(board, row, col - 1) || holdsTile(board, row, col + 1);
}

/** The unbroken run of tiles through a square. */
function runThrough(
  board: ReadonlyBoard,
  through: Square,
  direction: Direction,
  newSquares: readonly Square[],
): WordTile[] {
  const rowStep = direction === 'down' ? 1 : 0;
  const colStep = 1 - rowStep;
  let { row, col } = through;
  while (holdsTile(board, row - rowStep, col - colStep)) {
    row -= rowStep;
    col -= colStep;
  }
  const run: WordTile[] = [];
  for (; holdsTile(board, row, col); row += rowStep, col += colStep)
    run.push({ row, col, tile: board[row]![col]!, isNew: isAmong(newSquares, row, col) });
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
  const across = crossDirection(direction);
  for (const square of newSquares) {
    if (!hasNeighbour(board, square, across)) continue;
    const cross = runThrough(board, square, across, newSquares);
    if (cross.length > 1) words.push(cross);
  }
  return words.length > 0 ? words : [main];
}
