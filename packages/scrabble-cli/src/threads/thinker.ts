import type { RankedMove } from '@tilerack/engine';
import { type Action, Game, type GameSetup, type SeatView } from '@tilerack/scrabble-utils';
import type { BotPlan } from './bot-plan.js';
import { createBotTeam } from './bot-team.js';
import { findHints } from './hints.js';

/** What the thread that thinks for a game is told at its start. */
export interface ThinkerSetup {
  readonly plan: BotPlan;
  readonly setup: GameSetup;
  readonly avoid: ReadonlySet<string>;
}

/** Asks for a bot's move or, with `top`, for so many hints. */
export interface Question {
  readonly player: number;
  readonly view: SeatView;
  readonly top?: number;
}

/** Makes the function that answers on that thread. */
export function createThinker({
  plan,
  setup,
  avoid,
}: ThinkerSetup): (question: Question) => Action | RankedMove[] {
  const team = createBotTeam(plan);
  // A game with no tiles dealt, only to judge words for challenges as the real one does.
  const judge = new Game({ ...setup, racks: 'recorded', words: team.lexicon });
  const isWord = (word: string): boolean => judge.isWord(word);
  return ({ player, view, top }) =>
    top === undefined
      ? team.botFor(player, { seed: setup.seed, avoid, isWord }).chooseMove(view)
      : findHints(team.engines[player]!, view, { top, avoid });
}
