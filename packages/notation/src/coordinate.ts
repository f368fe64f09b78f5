import { columnName, type Direction, type Square } from '@tilerack/board-utils';

/** Where a word starts, and which way it runs. */
export interface Coordinate extends Square {
  readonly direction: Direction;
}

/** `8D` across, `D8` down. */
export function formatCoordinate({ row, col, direction }: Coordinate): string {
  return direction === 'right' ? `${row + 1}${columnName(col)}` : `${columnName(col)}${row + 1}`;
}

/** Reads `8D` or `D8`, in any case. The square may lie off the board. */
export function parseCoordinate(text: string): Coordinate | undefined {
  if (!/^(\d{1,3}[a-z]{1,2}|[a-z]{1,2}\d{1,3})$/i.test(text)) return undefined;
  const letters = [...text.replace(/\d/g, '').toUpperCase()];
  return {
    row: Number(text.replace(/\D/g, '')) - 1,
    col: letters.reduce((col, letter) => col * 26 + letter.charCodeAt(0) - 64, 0) - 1,
    direction: /^\d/.test(text) ? 'right' : 'down',
  };
}
