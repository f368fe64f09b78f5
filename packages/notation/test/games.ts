import { SPANISH_TILES } from '@tilerack/scoring';
import {
  CLASSIC_RULES,
  Game,
  RULE_SETS,
  type RuleSet,
  seededRandom,
  SIMPLE_RULES,
  withTileSet,
} from '@tilerack/scrabble-utils';
import { MOST_WORDS, playAtRandom } from '../../scrabble-utils/test/random-action.js';

export const RULES: RuleSet[] = [
  ...Object.values(RULE_SETS),
  { ...withTileSet(CLASSIC_RULES, SPANISH_TILES), name: 'Spanish', challenge: 'five' },
  {
    ...SIMPLE_RULES,
    name: 'walled',
    rackSize: 8,
    layout: { name: 'walled', rows: ['~  # ', ' ^   ', '#   "'], start: { row: 1, col: 2 } },
  },
];

/** A whole game of random moves, with 2 to 4 players and a clock. */
export function randomGame(rules: RuleSet, seed: number) {
  const players = ['Ann Lee', 'Bo', 'Cy', 'Di'].slice(
    0,
    Math.min(rules.maxPlayers, 2 + (seed % 3)),
  );
  return playAtRandom(
    new Game({ rules, players, seed, words: MOST_WORDS, clockMinutes: 1 }),
    seededRandom(seed),
  );
}
