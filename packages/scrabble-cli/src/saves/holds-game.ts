// Tells a game by how its file opens, and so without loading the referee.
import { decodeText } from '@tilerack/lexicon';
import { UserError } from '../files/errors.js';
import { contentOf } from './save-file.js';

/** A save opens with a brace, and a GCG has a player or an event. */
const GAME_TEXT = /^\s*\{|\n>\S+: |^>\S+: |#player1 /;
/** A review page may quote a record, and a word graph may hold any bytes. */
const NO_GAME = /^\s*<|\0/;

/** Whether these bytes look like a save or a GCG. */
export function holdsGame(bytes: Uint8Array): boolean {
  const text = decodeText(bytes.subarray(0, 2 ** 16));
  return GAME_TEXT.test(text) && !NO_GAME.test(text);
}

/** Throws if the file holds a game. `--save` takes any name, so the content is checked, not the extension. */
export function refuseToReplaceGame(path: string): void {
  if (!holdsGame(contentOf(path))) return;
  throw new UserError(`${path} holds a game, so it was left alone. Choose another name.`);
}
