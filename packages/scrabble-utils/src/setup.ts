import type { GameStart } from './diagram.js';
import type { Handicap } from './handicap.js';
import type { RuleSet } from './rule-set.js';
import type { HouseWords } from './word-list.js';

/**
 * Says which word list a game was played on.
 *
 * @category Word lists
 */
export interface WordListId {
  /** As people and records name it. */
  readonly name: string;
  /** Changes when its words do. */
  readonly fingerprint?: string;
}

/**
 * All that is fixed before the first turn, as plain data.
 *
 * @category Games
 */
export interface GameSetup {
  /** The rules. */
  readonly rules: RuleSet;
  /** The players' names, in turn order. Elsewhere a player is an index into this. */
  readonly players: readonly string[];
  /** Who moves first, where that is not the first in the list. */
  readonly firstPlayer?: number;
  /** Decides every draw. */
  readonly seed: number;
  /**
   * `dealt`: the referee draws the tiles. `recorded`: they were drawn elsewhere, as on a real
   * board, and the referee knows only as much of each rack as it is told.
   */
  readonly racks: 'dealt' | 'recorded';
  /** The word list's identity. */
  readonly wordList?: WordListId;
  /** Words added to the list and banned from it. */
  readonly houseWords?: HouseWords;
  /** Each player's time. A minute over, or part of one, costs 10 points at the end. */
  readonly clockMinutes?: number;
  /** One for each player, where anybody has a head start or a multiplier. */
  readonly handicaps?: readonly Handicap[];
  /** Lets bots and hints offer obscenities, though not slurs, under rules that would keep both out. */
  readonly offersObscenities?: boolean;
  /** The position that the game started from, where that was not the empty board. */
  readonly start?: GameStart;
}
