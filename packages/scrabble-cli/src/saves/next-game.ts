// What earlier games decide about a new one.
import type { SavedGame } from '@tilerack/notation';
import { ADAPTIVE, rematchOf, withHouseWords } from '@tilerack/session';
import { listSaves } from './save-folder.js';

/** A new game with its adaptive bots set from the user's saved games. A damaged one is left out. */
export async function withAdaptiveBots(save: SavedGame): Promise<SavedGame> {
  if (!save.seats?.some(({ bot }) => bot === ADAPTIVE)) return save;
  const { matchStrengths } = await import('../threads/computer-library.js');
  return matchStrengths(
    save,
    listSaves('all', () => undefined),
  );
}

/** The rematch of a game in which these words were allowed for always. */
export function rematchFor(save: SavedGame, newHouseWords: readonly string[]): Promise<SavedGame> {
  const next = withHouseWords(rematchOf(save), newHouseWords);
  return withAdaptiveBots({ ...next, started: new Date().toISOString() });
}
