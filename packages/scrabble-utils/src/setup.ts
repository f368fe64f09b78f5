import { ValueError } from '@tilerack/board-utils';
import { tileCounts } from '@tilerack/scoring';
import { countTiles } from './rack.js';
import type { RuleSet } from './rule-set.js';
import { validateRules } from './validate-rules.js';
import type { HouseWords } from './word-list.js';

/** Says which word list a game was played on. */
export interface WordListId {
  /** As people and records name it. */
  readonly name: string;
  /** Changes when its words do. */
  readonly fingerprint?: string;
}

/** All that is fixed before the first turn, as plain data. */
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
}

/** Checking a rule set costs more than a turn, and a match plays thousands of games on one. */
const validRules = new WeakSet<RuleSet>();

export function validateSetup(setup: GameSetup): void {
  const { rules, players, firstPlayer = 0, seed, clockMinutes } = setup;
  if (!validRules.has(rules)) validateRules(rules);
  validRules.add(rules);
  if (players.length < 2 || players.length > rules.maxPlayers) {
    const allowed = rules.maxPlayers === 2 ? '2' : `2 to ${rules.maxPlayers}`;
    throw new ValueError(`The ${rules.name} rules take ${allowed} players, not ${players.length}.`);
  }
  if (players[firstPlayer] === undefined) {
    throw new ValueError(`There is no player ${firstPlayer + 1} to move first.`);
  }
  const tiles = countTiles(tileCounts(rules.tileSet));
  if (tiles < players.length * rules.rackSize) {
    throw new ValueError(
      `${tiles} tiles do not fill ${players.length} racks of ${rules.rackSize}.`,
    );
  }
  if (!Number.isSafeInteger(seed)) {
    throw new ValueError(`The seed must be a whole number, not ${seed}.`);
  }
  if (clockMinutes !== undefined && !(Number.isFinite(clockMinutes) && clockMinutes > 0)) {
    throw new ValueError(`The clock needs a positive number of minutes, not ${clockMinutes}.`);
  }
}
