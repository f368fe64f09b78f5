import { BOT_LEVELS, type BotLevel, type Leaves } from '@tilerack/engine';
import type { LexiconParts } from '@tilerack/lexicon';
import type { Game, RuleSet } from '@tilerack/scrabble-utils';
import type { Seat } from '../ui/game/seat.js';
import { UserError } from '../files/errors.js';
import { listed } from '../terminal/phrases.js';
import type { CommonOptions } from '../load/options.js';
import type { Words } from '../load/words/words.js';
import { leavesBySeat } from '../load/leave-options.js';
import { loadLeaves } from '../load/load-leaves.js';

/** All that the computer needs to think for a table. It can be posted to a worker. */
export interface BotPlan {
  readonly rules: RuleSet;
  readonly lexicon: LexiconParts;
  readonly commonWords: readonly LexiconParts[];
  /** A person's seat has no level, and its leaves are for hints. */
  readonly seats: readonly { readonly level?: BotLevel; readonly leaves?: Leaves }[];
  readonly seconds?: number;
}

const KNOW_EVERY_WORD: readonly (string | undefined)[] = [undefined, 'greedy', 'expert', 'master'];

function levelOf({ bot }: Seat): BotLevel | undefined {
  const level = BOT_LEVELS.find((known) => known === bot?.level);
  if (level || !bot) return level;
  throw new UserError(`There is no bot "${bot.level}": use ${listed(BOT_LEVELS, 'or')}.`);
}

/** Loads what these seats need. */
export async function planBots(
  {
    seats,
    words,
    rules,
    game,
  }: { seats: readonly Seat[]; words: Words; rules: RuleSet; game?: Game },
  options: Pick<CommonOptions, 'leaves' | 'time'>,
): Promise<BotPlan> {
  const levels = seats.map(levelOf);
  const files = leavesBySeat(options.leaves, seats.length).map(
    (file, player) => seats[player]!.bot?.leaves ?? file,
  );
  const leaves = new Map<string | undefined, Leaves | undefined>();
  for (const file of new Set(files)) leaves.set(file, await loadLeaves(file, rules.tileSet));
  const needsCommonWords = levels.some((level) => !KNOW_EVERY_WORD.includes(level));
  const added = game?.setup.houseWords?.added;
  return {
    rules,
    lexicon: added?.length
      ? (await import('../load/words/with-added-words.js')).withAddedWords(
          words.lexicon,
          added,
          rules.tileSet,
        )
      : words.lexicon,
    commonWords: (needsCommonWords && (await words.commonWords())) || [],
    seats: levels.map((level, player) => ({ level, leaves: leaves.get(files[player]) })),
    seconds: options.time,
  };
}
