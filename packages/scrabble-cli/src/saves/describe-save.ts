import type { SavedGame } from '@tilerack/notation';
import { counted } from '../terminal/phrases.js';

function localTime(iso: string): string {
  const date = new Date(iso);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** A saved game in a line: "Ann 54, Bo 31 after 5 turns, 2026-12-25 18:40". */
export function describeSave({ game, saved }: SavedGame): string {
  const scores = game.setup.players.map((name, player) => `${name} ${game.scores[player]}`);
  return `${scores.join(', ')} after ${counted(game.position.turns, 'turn')}${saved ? `, ${localTime(saved)}` : ''}`;
}
