import type { Move } from '@tilerack/scrabble-utils';
import { isUserError } from '../../files/errors.js';
import { listed } from '../../terminal/phrases.js';
import type { Choice } from './dialog.js';
import type { GameControls } from './game-controls.js';

const CHANGE: Choice = { label: 'Change my play', run: () => undefined };

/** Makes a move. If the list lacks a word of it, and that is no secret, asks what to do. */
export function submitMove(screen: GameControls, move: Move): void {
  const { session } = screen;
  const { game } = session;
  screen.viewOnTurn();
  const unknown = move.type === 'play' ? game.preview(move).unknownWords : [];
  const title = 'Not in the word list';
  const label = `Allow ${listed(unknown)}`;
  const offer = `If everyone agrees, ${listed(unknown)} can be allowed for this game.`;
  if (unknown.length > 0 && game.rules.challenge === 'none') {
    const allow = (): void => {
      session.allow(unknown);
      screen.act(move);
    };
    const playAnyway = { label: 'Play it for 0', run: () => screen.act(move) };
    return screen.ask(title, offer, [CHANGE, { label, run: allow }, playAnyway]);
  }
  try {
    screen.act(move);
  } catch (error) {
    if (!isUserError(error) || !session.canAllowRefused) throw error;
    screen.ask(title, offer, [CHANGE, { label, run: () => session.allowRefused() }]);
  }
}
