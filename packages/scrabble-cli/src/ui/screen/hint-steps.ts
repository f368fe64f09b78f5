import { type Square, squareName } from '@tilerack/board-utils';
import type { RankedMove } from '@tilerack/engine';
import { placedTiles, type SeatView } from '@tilerack/scrabble-utils';
import { counted } from '../../terminal/phrases.js';
import type { Place } from './draft.js';

/** One step of a hint. After the last, the moves themselves are shown. */
export interface HintStep {
  readonly text: string;
  readonly pointedAt?: readonly Square[];
  /** Where to put the cursor. */
  readonly place?: Place;
}

/** A hint for one turn, given away a little at a time. */
export interface Hint {
  readonly moves: readonly RankedMove[];
  /** Which of them the steps lead to: the best bingo, or else the best move. */
  readonly target: number;
  readonly steps: readonly HintStep[];
}

/** Makes the steps: that there is something to find, and then where. */
export function planHint(moves: readonly RankedMove[], { rules }: SeatView): Hint {
  const isBingo = ({ move }: RankedMove): boolean =>
    move.type === 'play' && placedTiles(move).length === rules.rackSize;
  const target = Math.max(0, moves.findIndex(isBingo));
  const { move, score } = moves[target]!;
  if (move.type !== 'play') {
    const text =
      move.type === 'pass' ? 'Hint: pass.' : 'Hint: an exchange is best. Press ! to see which.';
    return { moves, target, steps: [{ text }] };
  }
  const pointedAt = placedTiles(move);
  const points = counted(score, 'point');
  const what = isBingo(moves[target]!)
    ? `there is a bingo! All ${rules.rackSize} tiles can be played, for ${points}`
    : `the best play uses ${counted(pointedAt.length, 'tile')} and scores ${points}`;
  const where = `it goes ${move.direction === 'right' ? 'across' : 'down'} from ${squareName(move)}`;
  return {
    moves,
    target,
    steps: [
      { text: `Hint: ${what}. Press ! to see where.` },
      { text: `Hint: ${where}, for ${points}. Press ! to see the move.`, pointedAt, place: move },
    ],
  };
}
