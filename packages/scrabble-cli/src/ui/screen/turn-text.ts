// What the screen says, and which keys it offers, when nothing is being typed.
import { allowsChallenges, type SeatView } from '@tilerack/scrabble-utils';
import type { Session } from '../game/session.js';
import { HOW_TO_PLACE } from './help.js';
import type { Button, Paragraph } from './scene.js';
import { BOLD } from './theme.js';

/** What is wanted of the people at the screen, and the keys for it. */
export interface Cue {
  readonly message: readonly Paragraph[];
  readonly buttons: readonly Button[];
}

const MENU: Button = ['escape', 'Menu'];
const SHUFFLE: Button = ['*', 'Shuffle'];
const TURN: Button = [' ', 'Rotate'];

export const TYPING_BUTTONS: readonly Button[] = [
  ['enter', 'Play'],
  ['backspace', 'Take back'],
  TURN,
  ['right', 'Slide'],
  ['escape', 'Clear'],
];

/** @param view - That of the person whose rack is shown, if one is. */
export function cueFor({ game, seats, onTurn }: Session, view: SeatView | undefined): Cue {
  const { name, bot } = seats[onTurn]!;
  const meanings: Button[] =
    allowsChallenges(game.rules) || game.position.turns === 0 ? [] : [['=', 'Meanings']];
  const undo: Button[] = game.position.turns === 0 ? [] : [['<', 'Undo']];
  const cue = (text: string, buttons: Button[], more?: string): Cue => ({
    message: [{ text, style: BOLD }, ...(more ? [{ text: more }] : [])],
    buttons: [...buttons, MENU],
  });
  if (bot) return cue(`${name} is thinking…`, [...(view ? [SHUFFLE] : []), ...undo, ...meanings]);
  if (!view) {
    return cue(`Over to ${name}. Press Space when nobody else is looking.`, [
      [' ', 'Show my tiles'],
      ...meanings,
      ...undo,
    ]);
  }
  const challenge: Button[] = view.canChallenge ? [['#', 'Challenge']] : [];
  if (view.playHasStopped) {
    return cue(`${name}: challenge the last play, or accept it and end the game.`, [
      ['enter', 'Accept'],
      ...challenge,
    ]);
  }
  const isFirstTurn = view.turns < seats.length;
  const rest: Button[] = [['-', 'Exchange'], SHUFFLE];
  const buttons: Button[] = [...challenge, TURN, ['!', 'Hint'], ...meanings, ...rest, ...undo];
  return cue(`Your turn, ${name}.`, buttons, isFirstTurn ? HOW_TO_PLACE : undefined);
}
