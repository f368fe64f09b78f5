// What the searches, the bots and the review need to know of a turn, beyond its score.
import { EMPTY } from '@tilerack/board-utils';
import {
  idleTurnsLeft,
  type Move,
  placedTiles,
  type RuleSet,
  type SeatView,
} from '@tilerack/scrabble-utils';
import { isSymmetric } from './kernel/grid.js';

/** How many more idle turns in a row would end the game. */
export function turnsToStallIn(view: SeatView): number {
  return idleTurnsLeft(view, view.rules, view.tileCounts.length);
}

/** Whether a turn counts towards a stalled game: a pass or, by some rules, any that scores nothing. */
export function isIdle({ ending }: RuleSet, tilesUsed: number, score: number): boolean {
  return ending.stall === 'two-passes' ? tilesUsed === 0 : score === 0;
}

/** The player's score less the best of the others'. */
export function spreadIn({ scores }: SeatView): number {
  return scores[0]! - Math.max(...scores.slice(1));
}

function keyOf(move: Move, { board }: SeatView, isMirrored = false): string {
  if (move.type !== 'play') return move.type === 'pass' ? '' : [...move.tiles].sort().join();
  return placedTiles(move)
    .filter(({ row, col }) => board[row]?.[col] === EMPTY)
    .map(({ row, col, tile }) => (isMirrored ? `${col},${row}${tile}` : `${row},${col}${tile}`))
    .join(' ');
}

/** Makes the test for a move. On an empty symmetric board, its mirror image is the same move. */
export function sameMoveAs(move: Move, view: SeatView): (other: Move) => boolean {
  const isEmpty = view.board.every((line) => line.every((tile) => tile === EMPTY));
  const keys = [keyOf(move, view), keyOf(move, view, isEmpty && isSymmetric(view.rules.layout))];
  return (other) => keys.includes(keyOf(other, view));
}
