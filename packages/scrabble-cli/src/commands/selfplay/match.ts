import type { WordTable } from '@tilerack/engine';
import { Game, seededRandom } from '@tilerack/scrabble-utils';
import type { BotPlan } from '../../threads/bot-plan.js';
import { type BotTeam, createBotTeam } from '../../threads/bot-team.js';
import { emptyTallies, type Tally, tallyGame } from './tally.js';

/** A match between bots. It can be posted to a worker. */
export interface Match {
  readonly plan: BotPlan;
  readonly seed: number;
  /** For a match long enough to gain from one. */
  readonly table?: WordTable;
}

/** A run of a match's games, which are numbered from 0. */
export interface Batch {
  readonly first: number;
  readonly count: number;
}

/**
 * Makes the function that plays a match's games. A game depends only on the seed and its number.
 * Each deal is played once for each player, with the seats turned by one.
 */
export function createMatchPlayer(
  { plan, seed, table }: Match,
  team: BotTeam = createBotTeam(plan),
): (batch: Batch) => Tally[] {
  if (table) for (const engine of team.engines) engine.speedUp(table);
  const { rules, seats } = plan;
  const players = seats.map((_, seat) => `Seat ${seat + 1}`);
  return ({ first, count }) => {
    const tallies = emptyTallies(seats.length);
    for (let number = first; number < first + count; number++) {
      const deal = Math.floor(seededRandom(seed, Math.floor(number / seats.length))() * 2 ** 32);
      const order = seats.map((_, seat) => (seat + number) % seats.length);
      const bots = order.map((player) => team.botFor(player, { seed: deal + player }));
      const game = new Game({ rules, players, seed: deal, words: team.lexicon });
      while (!game.isOver) game.move(bots[game.position.onTurn]!.chooseMove(game.view()));
      tallyGame(
        game,
        order.map((player) => tallies[player]!),
      );
    }
    return tallies;
  };
}
