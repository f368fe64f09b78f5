import { stepFrom } from '@tilerack/board-utils';
import { formatMove, formatTiles } from '@tilerack/notation';
import {
  judgePlay,
  type Move,
  placedTiles,
  type SeatView,
  THROUGH,
} from '@tilerack/scrabble-utils';
import { counted } from '../../terminal/phrases.js';
import type { ShownMove } from './review.js';

type Setting = Pick<SeatView, 'board' | 'rules'>;

function labelOf(move: Move, { board }: Setting): string {
  if (move.type === 'pass') return 'pass';
  if (move.type === 'exchange') {
    const { tiles, unseen } = move;
    return `exchange ${unseen ? counted(unseen + tiles.length, 'tile') : formatTiles(tiles)}`;
  }
  const spelt = move.tiles.map((tile, offset) => {
    const { row, col } = stepFrom(move, move.direction, offset);
    return tile === THROUGH ? `(${formatTiles([board[row]![col]!])})` : formatTiles([tile]);
  });
  return `${formatMove(move).split(' ')[0]} ${spelt.join('').replaceAll(')(', '')}`;
}

export function showMove(move: Move, score: number, setting: Setting): ShownMove {
  return {
    move: formatMove(move, setting.rules.tileSet),
    label: labelOf(move, setting),
    score,
    tiles: move.type === 'play' ? placedTiles(move) : [],
  };
}

/** Moves that follow each other, each with its points. */
export function labelLine(line: readonly Move[], { board, rules }: Setting): string[] {
  return line.map((move) => {
    const label = labelOf(move, { board, rules });
    if (move.type !== 'play') return label;
    const judged = judgePlay(board, move, rules);
    board = judged.board;
    return `${label} ${judged.score}`;
  });
}
