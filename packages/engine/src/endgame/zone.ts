import { Cell, isLetter, lowestBit, Span, spanLength, twinOf } from '../kernel/layouts.js';

/** Room for a zone: three squares for each new tile, and the word's two ends. */
export const MAX_ZONE = 26;

/**
 * Lists a play's zone: the squares that it fills, and the one past each end of each word that it
 * makes. Two plays leave each other valid, at the same scores, unless one fills a square of the
 * other's zone.
 *
 * @returns How many cells it wrote to `zone`, each in either copy of the board.
 */
export function listZone(
  letters: Uint8Array,
  span: number,
  places: number,
  zone: Int32Array,
): number {
  const start = span & Span.CellMask;
  zone[0] = start - 1;
  zone[1] = start + spanLength(span);
  let count = 2;
  for (let rest = places; rest !== 0; rest &= rest - 1) {
    const twin = twinOf((start & ~Cell.PlaceMask) + lowestBit(rest));
    let before = twin - 1;
    while (isLetter(letters[before]!)) before--;
    let after = twin + 1;
    while (isLetter(letters[after]!)) after++;
    zone[count++] = before;
    zone[count++] = twin;
    zone[count++] = after;
  }
  return count;
}

/** Whether a play fills any of the first `size` cells of a zone. */
export function fillsZone(span: number, places: number, zone: Int32Array, size: number): boolean {
  const lane = (span & Span.CellMask) >> Cell.LaneShift;
  for (let i = 0; i < size; i++) {
    const listed = zone[i]!;
    const cell = listed < Cell.FirstDown === lane < Cell.Lanes ? listed : twinOf(listed);
    if (cell >> Cell.LaneShift === lane && (places >> (cell & Cell.PlaceMask)) & 1) return true;
  }
  return false;
}
