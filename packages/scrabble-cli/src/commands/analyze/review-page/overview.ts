// The parts of the page that stay the same from turn to turn.
import {
  describeReviewPlayer,
  type Review,
  type ReviewPlayer,
  type ReviewTurn,
} from '@tilerack/session';
import { button, html, nameOf } from './elements.js';
import { quotes } from './turn-panel.js';

type GoTo = (step: number) => void;

export function header({ title, result, players, notes }: Review): HTMLElement {
  const scores = players.map((player, i) =>
    html('span', { class: `key p${i}` }, nameOf(player), ' ', html('b', {}, String(player.score))),
  );
  return html(
    'header',
    {},
    html('h1', { dir: 'auto' }, title),
    html('p', { class: 'scores' }, ...scores, html('span', { class: 'quiet' }, result)),
    ...quotes(notes),
  );
}

function costlyTurn({ turn, played, moves, verdict, grade }: ReviewTurn, goTo: GoTo): HTMLElement {
  const move = (label: string): HTMLElement => html('span', { class: 'move' }, label);
  const what = html(
    'span',
    {},
    `Turn ${turn}: `,
    move(played.label),
    ' instead of ',
    move(moves[0]!.label),
  );
  return html(
    'li',
    {},
    button({}, () => goTo(turn - 1), what, html('small', { class: grade! }, verdict)),
  );
}

export function summary(
  player: ReviewPlayer,
  seat: number,
  { turns }: Review,
  goTo: GoTo,
): HTMLElement {
  const costliest = player.costliest.map((number) => costlyTurn(turns[number - 1]!, goTo));
  return html(
    'section',
    { class: 'card summary' },
    html('h2', { class: `key p${seat}` }, nameOf(player)),
    html(
      'dl',
      {},
      ...describeReviewPlayer(player).flatMap(([label, value]) => [
        html('dt', {}, label),
        html('dd', {}, value),
      ]),
    ),
    costliest.length > 0 && html('h3', {}, 'Costliest turns'),
    costliest.length > 0 && html('ol', { class: 'costliest' }, ...costliest),
  );
}

export function scoresheet({ turns, players }: Review, goTo: GoTo): HTMLElement {
  const entry = ({ turn, player, played, grade, verdict, withdrawn }: ReviewTurn): HTMLElement =>
    button(
      { title: `${players[player]!.name}. ${verdict}` },
      () => goTo(turn - 1),
      html('span', { class: `key p${player}` }, String(turn)),
      html(withdrawn ? 's' : 'span', { class: 'move' }, played.label),
      html('small', { class: grade ?? '' }, grade ?? ''),
      html('b', {}, String(played.score)),
    );
  return html(
    'section',
    { class: 'card' },
    html('h2', {}, 'All turns'),
    html(
      'ol',
      { class: `sheet of${players.length}` },
      ...turns.map((turn) => html('li', {}, entry(turn))),
    ),
  );
}

export function footer({ remarks }: Review): HTMLElement {
  const keys =
    'Keys: ← and → step through the turns, Home and End jump, B switches between the move played and the best, and 1 to 5 show a listed move. On a phone, swipe the board.';
  return html(
    'footer',
    { class: 'quiet' },
    ...[...remarks, keys, 'Reviewed with Tilerack.'].map((text) => html('p', {}, text)),
  );
}
