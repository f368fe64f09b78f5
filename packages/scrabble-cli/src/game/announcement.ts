import type { Action, Outcome } from '@tilerack/scrabble-utils';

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
      /** A player took moves back, or, in a game with challenges, asked for a hint. */
      readonly type: 'undo' | 'hint';
      readonly player: number;
    }
  | {
      /** The table agreed on words that the list lacks. */
      readonly type: 'allowed';
      readonly words: readonly string[];
    };
