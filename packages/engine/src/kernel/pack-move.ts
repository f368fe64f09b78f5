import { ValueError } from '@tilerack/board-utils';
import { judgePlay, type Move, type SeatView } from '@tilerack/scrabble-utils';
import type { Kernel } from './kernel.js';
import { cellOf, Equity, packSpan, Span, Tile, twinOf } from './layouts.js';
import { Field } from './move-list.js';

function subsetOf({ rack, codes }: Kernel, tiles: readonly number[]): number {
  let subset = 0;
  for (const tile of tiles) {
    const held = tile & Tile.BlankFlag ? Tile.None : tile;
    const free = rack.slots[held]! & ~subset;
    if (free === 0) throw new ValueError(`The rack lacks ${codes.faces[held]} for that move.`);
    subset |= free & -free;
  }
  return subset;
}

/**
 * A referee's move in the fields of a move list, for the view that the kernel is showing.
 * Its words need not be in the list, since real games hold some that are not.
 */
export function packMove(kernel: Kernel, view: SeatView, move: Move): Int32Array {
  const packed = new Int32Array(Field.Count);
  let faces = move.type === 'exchange' ? move.tiles : [];
  packed[Field.Span] = Span.None;
  if (move.type === 'play') {
    const { play, placed, score } = judgePlay(view.board, move, kernel.rules);
    const across = cellOf(play.row, play.col);
    const start = play.direction === 'right' ? across : twinOf(across);
    faces = placed.map(({ tile }) => tile);
    packed[Field.Score] = score;
    packed[Field.Span] = packSpan(start, play.tiles.length, placed.length);
  }
  const tiles = faces.map((face) => kernel.codes.codeOf(face));
  const used = (packed[Field.Used] = subsetOf(kernel, tiles));
  packed[Field.Equity] = packed[Field.Score]! * Equity.Point + kernel.rack.keptEquity[used]!;
  tiles.forEach(
    (tile, i) => (packed[i < 4 ? Field.TilesLow : Field.TilesHigh]! |= tile << (8 * (i & 3))),
  );
  return packed;
}
