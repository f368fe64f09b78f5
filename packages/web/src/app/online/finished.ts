import type { SavedGame } from '@tilerack/notation';
import { findGame, storeGame } from '../storage/games.js';

/** Adds a finished game to the device's own, where it can be reviewed, counted and downloaded. */
export async function keepFinished(id: string, load: () => Promise<SavedGame>): Promise<true> {
  if (!(await findGame(id))) await storeGame({ id, revision: 0, openRacks: false }, await load());
  return true;
}
