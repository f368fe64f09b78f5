import { type Bot, type BotOptions, createBot, Engine, type Leaves } from '@tilerack/engine';
import { Lexicon, type LexiconParts } from '@tilerack/lexicon';
import type { BotPlan } from './bot-plan.js';

/** The engines and bots of a plan, on this thread. */
export interface BotTeam {
  readonly lexicon: Lexicon;
  /** One for each seat. Seats with the same leaves share one. */
  readonly engines: readonly Engine[];
  /** Makes a seat's bot for one game. */
  botFor(seat: number, game: Pick<BotOptions, 'seed' | 'avoid' | 'isWord'>): Bot;
}

/** A lexicon arrives in a worker as its bare parts. */
function revive(parts: LexiconParts): Lexicon {
  return parts instanceof Lexicon ? parts : new Lexicon(parts);
}

/** Throws, with the reason, if the rules are past the engine's limits. */
export function createBotTeam(plan: BotPlan): BotTeam {
  const { rules, seats, seconds } = plan;
  const lexicon = revive(plan.lexicon);
  const commonWords = plan.commonWords.map(revive);
  const byLeaves = new Map<Leaves | undefined, Engine>();
  const engines = seats.map(({ leaves }) => {
    if (!byLeaves.has(leaves)) byLeaves.set(leaves, new Engine({ lexicon, rules, leaves }));
    return byLeaves.get(leaves)!;
  });
  return {
    lexicon,
    engines,
    botFor: (seat, game) =>
      createBot(seats[seat]!.level!, { ...game, engine: engines[seat]!, commonWords, seconds }),
  };
}
