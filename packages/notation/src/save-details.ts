/**
 * Who sits in one place at a saved game.
 *
 * @category Saved games
 */
export interface SavedSeat {
  /** The level of the bot. A person's seat has none. */
  readonly bot?: string | undefined;
  /** How well an `adaptive` bot plays in this game, on the engine's scale of strengths. */
  readonly strength?: number | undefined;
  /** `false` for a person who may not ask for hints. */
  readonly hints?: boolean | undefined;
  /** The user's own leave values, for the bot or for the person's hints. */
  readonly leaves?:
    | {
        /** Where they were loaded from. */
        readonly file: string;
        /** Changes when the file does. */
        readonly fingerprint: string;
      }
    | undefined;
}

/**
 * A hint or an undo that the table was told of. Neither is an event of the game.
 *
 * @category Saved games
 */
export interface SavedMark {
  /** Which of the two it was. */
  readonly type: 'hint' | 'undo';
  /** Who took it. */
  readonly player: number;
  /** How many of the game's events come before it. */
  readonly at: number;
}

/**
 * What a program needs, beside the game itself, to go on with it.
 *
 * @category Saved games
 */
export interface SaveDetails {
  /** When the game began, in ISO 8601. */
  readonly started?: string | undefined;
  /** When it was last saved, likewise. */
  readonly saved?: string | undefined;
  /** One for each player. Without them, all are people. */
  readonly seats?: readonly SavedSeat[] | undefined;
  /** Where the word list was loaded from, unless it is a default one. */
  readonly wordsFile?: string | undefined;
  /** A GCG of the game that is kept up to date beside the save. */
  readonly recordFile?: string | undefined;
  /** The time that a bot may take over a move. */
  readonly botSeconds?: number | undefined;
  /** The time that the player on turn has already spent on it, in a game with a clock. */
  readonly turnMilliseconds?: number | undefined;
  /** The words that hints draw on, where that was chosen and does not follow the opponents. */
  readonly hintWords?: 'everyday' | 'all' | undefined;
  /** Whether the people at one screen see each rack with no step to hide it. */
  readonly openRacks?: boolean | undefined;
  /** The hints and undos to list among the moves. */
  readonly marks?: readonly SavedMark[] | undefined;
  /** The version of the game's table, once an undo has set it apart from the number of events. */
  readonly tableVersion?: number | undefined;
}
