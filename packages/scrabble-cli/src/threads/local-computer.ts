import type { Game } from '@tilerack/scrabble-utils';
import type { Computer } from '../ui/game/computer.js';
import type { CommonOptions } from '../load/options.js';
import type { Table } from '../ui/table.js';
import type { Words } from '../load/words/words.js';
import { planBots } from './bot-plan.js';
import { createBotTeam } from './bot-team.js';
import { findHints } from './hints.js';

/** The words that no bot or hint may offer in this game. */
export async function wordsToAvoid({ setup }: Game, words: Words): Promise<Set<string>> {
  const slurs = setup.rules.offersSlurs ? [] : await words.slurs();
  return new Set([...slurs, ...(setup.houseWords?.banned ?? [])]);
}

/** A computer that thinks on this thread. */
export async function createLocalComputer(table: Table, options: CommonOptions): Promise<Computer> {
  const { game, words } = table;
  const team = createBotTeam(await planBots({ ...table, rules: game.rules }, options));
  const avoid = await wordsToAvoid(game, words);
  const isWord = (word: string): boolean => game.isWord(word);
  return {
    chooseMove: async (player, view) =>
      team.botFor(player, { seed: game.setup.seed, avoid, isWord }).chooseMove(view),
    hints: async (player, view, top) => findHints(team.engines[player]!, view, { top, avoid }),
  };
}
