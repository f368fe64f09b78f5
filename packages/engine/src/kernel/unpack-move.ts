import { type Move, THROUGH } from '@tilerack/scrabble-utils';
import type { Kernel } from './kernel.js';
import { Cell, Span, spanLength, Tile } from './layouts.js';
import { Field } from './move-list.js';

/** The faces of the tiles in some of the rack's slots. */
export function facesIn({ rack, codes }: Kernel, subset: number): string[] {
  return rack.tilesIn(subset).map((tile) => codes.faces[tile]!);
}

/** The referee's form of a play, on the grid as it stands before it. */
export function unpackPlay({ grid, codes }: Kernel, span: number, low: number, high: number): Move {
  const start = span & Span.CellMask;
  const tiles = new Array<string>(spanLength(span));
  for (let offset = 0, count = 0; offset < tiles.length; offset++) {
    if (grid.letters[start + offset] !== Tile.None) tiles[offset] = THROUGH;
    else tiles[offset] = codes.faces[((count < 4 ? low : high) >> (8 * (count++ & 3))) & 0xff]!;
  }
  const lane = ((start >> Cell.LaneShift) % Cell.Lanes) - 1;
  const place = (start & Cell.PlaceMask) - 1;
  return start < Cell.FirstDown
    ? { type: 'play', row: lane, col: place, direction: 'right', tiles }
    : { type: 'play', row: place, col: lane, direction: 'down', tiles };
}

/** The referee's form of a move in the kernel's list. */
export function unpackMove(kernel: Kernel, index: number): Move {
  const { moves } = kernel;
  const span = moves.get(index, Field.Span);
  if (span !== Span.None) {
    return unpackPlay(
      kernel,
      span,
      moves.get(index, Field.TilesLow),
      moves.get(index, Field.TilesHigh),
    );
  }
  const used = moves.get(index, Field.Used);
  return used === 0 ? { type: 'pass' } : { type: 'exchange', tiles: facesIn(kernel, used) };
}
