import type { Action, GameEvent, Outcome } from '@tilerack/scrabble-utils';

/** Something that the whole table is told. Each front end shows it in its own way. */
export type Announcement =
  | {
      /** A player moved, challenged or resigned. */
      readonly type: 'action';
      readonly player: number;
      readonly action: Action;
      readonly outcome: Outcome;
    }
  | {
      /** A player took moves back. */
      readonly type: 'undo';
      readonly player: number;
      /** The earliest of the events that went. */
      readonly undone: GameEvent;
    }
  | {
      /** A player asked for a hint, in a game with challenges. */
      readonly type: 'hint';
      readonly player: number;
    }
  | {
      /** The table agreed on words that the list lacks. */
      readonly type: 'allowed';
      readonly words: readonly string[];
    };
