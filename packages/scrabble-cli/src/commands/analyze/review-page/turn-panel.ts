import type { Review, ReviewMove, ReviewTurn, ShownMove } from '@tilerack/session';
import { drawRack } from './board.js';
import { button, type Child, html, nameOf } from './elements.js';
import type { PageData } from './page-data.js';

export function quotes(notes: readonly string[]): HTMLElement[] {
  return notes.map((note) => html('blockquote', { dir: 'auto' }, note));
}

function moveRow(move: ShownMove | ReviewMove, isPlayed: boolean, choose: () => void): HTMLElement {
  const figures =
    'equity' in move
      ? [move.leave, `${move.winPercent.toFixed(1)}%`, move.equity.toFixed(1)]
      : ['', '', ''];
  const label = html('span', { class: 'move' }, move.label);
  // The row takes the click, which a key press on its button also makes.
  const row = html(
    'tr',
    { class: isPlayed ? 'played' : 'offered' },
    html(
      'th',
      { scope: 'row' },
      html('button', { type: 'button' }, label, ' ', isPlayed && html('small', {}, 'played')),
    ),
    ...[String(move.score), ...figures].map((figure) => html('td', {}, figure)),
  );
  row.addEventListener('click', choose);
  return row;
}

/** The moves that can be put on the board: those valued, and the one played if it was not. */
export function choicesOf({ moves, played }: ReviewTurn): {
  choices: readonly ShownMove[];
  playedAt: number;
} {
  const playedAt = moves.findIndex((move) => move.played);
  return playedAt < 0
    ? { choices: [...moves, played], playedAt: moves.length }
    : { choices: moves, playedAt };
}

export function turnPanel(
  turn: ReviewTurn,
  { review, design }: PageData,
  choose: (index: number) => void,
): Child[] {
  const { choices, playedAt } = choicesOf(turn);
  const standing = review.players.flatMap((player, i) => [nameOf(player), ` ${turn.scores[i]} · `]);
  const headings = ['Move', 'Score', 'Leave', 'Win', 'Equity'].map((name) =>
    html('th', { scope: 'col' }, name),
  );
  return [
    html(
      'div',
      { class: 'turn-head' },
      html(
        'div',
        {},
        html('h2', {}, `Turn ${turn.turn}: `, nameOf(review.players[turn.player]!)),
        html('p', { class: 'quiet' }, ...standing, `bag\u00a0${turn.bag}`),
      ),
      turn.rack.length > 0 && drawRack(turn.rack, design),
    ),
    html('p', { class: `verdict ${turn.grade ?? ''}` }, turn.verdict),
    html(
      'table',
      { class: 'moves' },
      html('thead', {}, html('tr', {}, ...headings)),
      html(
        'tbody',
        {},
        ...choices.map((move, i) => moveRow(move, i === playedAt, () => choose(i))),
      ),
    ),
    ...turn.remarks.map((remark) => html('p', { class: 'remark' }, remark)),
    ...quotes(turn.notes),
  ];
}

export function closingPanel({ result, interrupted, turns }: Review, restart: () => void): Child[] {
  return [
    html('h2', {}, interrupted ? `The review stops after turn ${turns.length}` : 'Final position'),
    html('p', { class: 'remark' }, result),
    turns.length > 0 && button({ class: 'again' }, restart, 'Back to the first turn'),
  ];
}
