import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { formatMove, type SavedGame } from '@tilerack/notation';
import type { Game } from '@tilerack/scrabble-utils';
import { isUserError, UserError } from '../files/errors.js';
import { writeUserFile } from '../files/write-file.js';
import { openGame } from './open-game.js';
import { type Autosave, formatGameFile } from './autosave.js';
import { holdsSomething, SaveFile } from './save-file.js';

function openingOf({ events }: Game): string | undefined {
  const first = events.find((event) => event.type === 'play');
  return first && formatMove(first);
}

/** A GCG has no date or seed, so there the players and the first play must do. */
async function holdsThisGame(path: string, { game, started }: SavedGame): Promise<boolean> {
  try {
    const old = await openGame(path, {});
    if (old.format === 'save')
      return old.started === started && old.game.setup.seed === game.setup.seed;
    const samePlayers = old.game.setup.players.join('\n') === game.setup.players.join('\n');
    return samePlayers && [undefined, openingOf(game)].includes(openingOf(old.game));
  } catch (error) {
    if (isUserError(error)) return false;
    throw error;
  }
}

/** The file that a player means. */
export function typedPath(typed: string): string {
  if (typed === '-') throw new UserError('Name the file, as in: save game.json.');
  // No shell has been here to take off the quotes or spell out the home folder.
  return resolve(typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[\\/])/, homedir));
}

/** Writes the game as it stands to a file that the player typed, and gives the file's path. */
export async function saveCopy(autosave: Autosave, typed: string): Promise<string> {
  const path = typedPath(typed);
  if (autosave.keeps(path)) return path;
  const file = await SaveFile.claim(path);
  try {
    if (holdsSomething(path) && !(await holdsThisGame(path, autosave.current))) {
      throw new UserError(
        `${path} holds something else, so it was left alone. Choose another name.`,
      );
    }
    writeUserFile(path, formatGameFile(path, autosave.current));
    return path;
  } finally {
    file.release();
  }
}
