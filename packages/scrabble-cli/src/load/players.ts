import { UserError } from '../files/errors.js';
import { safeText } from '../terminal/safe-text.js';

/** A computer player, as plain data. */
export interface BotSpec {
  readonly level: string;
  /** A file of leave values for this seat alone. */
  readonly leaves?: string;
}

/** Who sits in one place at the table: a person, unless `bot` is set. */
export interface Seat {
  readonly name: string;
  readonly bot?: BotSpec;
}

const LONGEST_NAME = 40;
const BOT = /^bot:([^:]*)(?::leaves=(.+))?$/i;

function parseSeat(entry: string): Seat {
  const name = safeText(entry).trim();
  if (name === '') throw new UserError('Each of the players needs a name, as in "Ann,Bo".');
  if (/^bot:/i.test(name)) {
    const [, level, leaves] = BOT.exec(name) ?? [];
    if (!level) throw new UserError(`Write "${name}" as bot:LEVEL or bot:LEVEL:leaves=FILE.`);
    const bot = { level: level.toLowerCase(), ...(leaves ? { leaves } : {}) };
    return { name: `bot:${bot.level}`, bot };
  }
  if ([...name].length <= LONGEST_NAME) return { name };
  throw new UserError(`A player's name may have up to ${LONGEST_NAME} characters.`);
}

/** Reads `--players "Ann,Bo,bot:expert"`. A name that comes again is numbered. */
export function parsePlayers(text: string): Seat[] {
  const taken = new Set<string>();
  return text.split(',').map((entry) => {
    const seat = parseSeat(entry);
    let { name } = seat;
    for (let copy = 2; taken.has(name); copy++) name = `${seat.name}-${copy}`;
    taken.add(name);
    return { ...seat, name };
  });
}
