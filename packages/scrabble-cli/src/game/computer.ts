import type { Action, Move, SeatView } from '@tilerack/scrabble-utils';

/** A move that the computer suggests. */
export interface Hint {
  readonly move: Move;
  readonly score: number;
  readonly leave: readonly string[];
  readonly equity: number;
}

/** Does a game's thinking, on this thread or another. It sees only what the seat sees. */
export interface Computer {
  /** What the bot in that seat does. */
  chooseMove(player: number, view: SeatView): Promise<Action>;
  /** The best moves, the best first. */
  hints(view: SeatView, count: number): Promise<Hint[]>;
}
