import { Game } from '@tilerack/scrabble-utils';
import type { Computer } from './game/computer.js';
import { Session } from './game/session.js';
import { UserError } from '../files/errors.js';
import { awakeTime } from '../terminal/suspend.js';
import { parsePlayers } from '../load/players.js';
import { loadRules } from '../load/rules.js';
import { playSaved } from './plain/play-saved.js';
import { Autosave } from '../saves/autosave.js';
import { detailsOf } from '../saves/saved-seats.js';
import type { PlayOptions, Table } from './table.js';
import { wantsFullScreen } from '../terminal/can-draw.js';
import { loadHouseWords } from '../load/words/house-words.js';
import { loadWords } from '../load/words/load-words.js';

/** Sets up the game that the options describe. */
export async function setTable(options: PlayOptions, racks?: 'recorded'): Promise<Table> {
  const seats = parsePlayers(options.players ?? 'Player 1,Player 2');
  const rules = await loadRules(options);
  const words = await loadWords(options, rules.tileSet);
  const { lexicon } = words;
  const game = new Game({
    rules,
    players: seats.map(({ name }) => name),
    seed: options.seed,
    racks,
    words: lexicon,
    wordList: { name: lexicon.name, fingerprint: lexicon.fingerprint },
    houseWords: await loadHouseWords(options, words),
    clockMinutes: options.clock,
  });
  return { game, seats, words };
}

/** Seats the players, ready for a front end. */
export async function openSession(table: Table, options: PlayOptions): Promise<Session> {
  if (options.json) throw new UserError('A game has no --json output.');
  let loading: Promise<Computer> | undefined;
  const computer = (): Promise<Computer> =>
    (loading ??= import('../threads/local-computer.js').then(({ createLocalComputer }) =>
      createLocalComputer(table, options),
    ));
  // An unknown level, a bad file or too big a board is refused before the game, not during it.
  if (options.leaves !== undefined || table.seats.some(({ bot }) => bot)) await computer();
  return new Session({ ...table, computer, now: awakeTime });
}

/**
 * Plays a game on the front end that suits the terminal.
 *
 * @param beginSaving - Called once the players are seated, so a game that cannot start has no file.
 */
export async function playTable(
  table: Table,
  options: PlayOptions,
  beginSaving: () => Promise<Autosave>,
): Promise<void> {
  if (wantsFullScreen(options)) {
    const { playFullScreen } = await import('./screen/play-full-screen.js');
    return playFullScreen(table, options, beginSaving);
  }
  await playSaved(await openSession(table, options), await beginSaving());
}

/** `scrabble play`. */
export async function playNewGame(options: PlayOptions): Promise<void> {
  const table = await setTable(options);
  await playTable(table, options, () =>
    Autosave.begin(table.game, detailsOf(table, options), options.save),
  );
}
