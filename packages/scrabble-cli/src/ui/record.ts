import { UserError } from '../files/errors.js';
import { print } from '../terminal/output.js';
import { playSaved } from './plain/play-saved.js';
import { openSession, setTable } from './play.js';
import type { PlayOptions, Table } from './table.js';
import { SCOREKEEPING } from './plain/record-commands.js';
import { Autosave } from '../saves/autosave.js';
import { detailsOf } from '../saves/saved-seats.js';

/** Takes the moves of a game on a real board, new or resumed. */
export async function keepScore(
  table: Table,
  options: PlayOptions,
  autosave: Autosave,
): Promise<void> {
  const session = await openSession(table, options);
  print('Keeping score: type each move as it is made, and rack ABC where you know a rack.');
  await playSaved(session, autosave, SCOREKEEPING);
}

/** `scrabble record`. */
export async function recordGame(options: PlayOptions): Promise<void> {
  const table = await setTable(options, 'recorded');
  if (table.seats.some(({ bot }) => bot)) {
    throw new UserError('A game on a real board has no bots. To play one, use: scrabble play');
  }
  await keepScore(
    table,
    options,
    await Autosave.begin(table.game, detailsOf(table, options), options.save),
  );
}
