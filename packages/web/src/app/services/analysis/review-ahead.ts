import { formatSave, parseSave, type SavedGame } from '@tilerack/notation';
import { Game, type WordListId } from '@tilerack/scrabble-utils';
import { displayName } from '../../text/names.js';
import { reviewer } from '../words/computer.js';
import { loadRecordWords } from '../words/default-list.js';

function withNamesAsShown(game: Game): Game {
  const players = game.setup.players.map(displayName);
  const isClear = new Set(players.map((name) => name.toLowerCase())).size === players.length;
  return isClear ? new Game({ ...game.setup, players, events: game.events }) : game;
}

/** A game as it is reviewed, and the list that it is reviewed on. */
export async function toReview(game: Game): Promise<{ game: Game; list: WordListId }> {
  // Records name lists that few people have. The review says which one it used.
  const { name, fingerprint } = (await loadRecordWords(game.setup)).lexicon;
  return { game: withNamesAsShown(game), list: { name, fingerprint } };
}

/** Has a game's turns analysed before anybody asks. The computer keeps those that it finishes. */
export async function reviewAhead(save: SavedGame, signal: AbortSignal): Promise<void> {
  // By way of its text, as the review reads it, so that the two jobs are the same.
  const { game, list } = await toReview(parseSave(formatSave(save)).game);
  const setup = { ...game.setup, wordList: list };
  await reviewer().analyse({ setup, events: game.events, costliestFirst: true }, { signal });
}
