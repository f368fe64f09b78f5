import type { RankedMove } from '@tilerack/engine';
import type { Action, SeatView } from '@tilerack/scrabble-utils';

/** Does a game's thinking, on this thread or another. It sees only what the seat sees. */
export interface Computer {
  /** What the bot in that seat does. */
  chooseMove(player: number, view: SeatView): Promise<Action>;
  /** That seat's best moves, the best first. */
  hints(player: number, view: SeatView, top: number): Promise<RankedMove[]>;
}
