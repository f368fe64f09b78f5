// The review page's script. It runs in a browser, and replaces the plain text that stands in for it.
import type { ReviewTurn } from '@tilerack/session';
import { createBoard, type Layer } from './board.js';
import { createChart } from './chart.js';
import { createControls, listenForKeys, listenForSwipes, type Stepper } from './controls.js';
import { fill, html } from './elements.js';
import { footer, header, scoresheet, summary } from './overview.js';
import type { PageData } from './page-data.js';
import { choicesOf, closingPanel, turnPanel } from './turn-panel.js';

const data = JSON.parse(document.getElementById('data')!.textContent) as PageData;
const { review } = data;
const { turns } = review;
let step = 0;
let chosen = 0;

const stepper: Stepper = {
  last: turns.length,
  goTo,
  stepBy: (change) => goTo(step + change),
  choose,
  switchMove() {
    const playedAt = turns[step] ? choicesOf(turns[step]!).playedAt : 0;
    choose(chosen === playedAt ? 0 : playedAt);
  },
};
const board = createBoard(data.design);
const caption = html('p', { class: 'legend caption' });
const controls = createControls(stepper);
const panel = html('section', { class: 'card turn' });
const chart = createChart(review, goTo);
const sheet = scoresheet(review, jumpTo);
const announcer = html('p', { class: 'unseen', role: 'status' });

function oldTiles(): Layer {
  const stood = turns.slice(0, step).filter(({ withdrawn }) => !withdrawn);
  return { style: 'old', tiles: stood.flatMap(({ played }) => played.tiles) };
}

/** Draws one of the turn's moves, and the outline of the one played beside any other. */
function choose(index: number): void {
  const turn = turns[step];
  if (!turn) return;
  const { choices, playedAt } = choicesOf(turn);
  const move = choices[index];
  if (!move) return;
  chosen = index;
  const isPlayed = index === playedAt;
  const keys: [Layer['style'], string][] = [
    [isPlayed ? 'played' : 'ghost', `Played: ${turn.played.label}`],
  ];
  const layers: Layer[] = [oldTiles(), { style: keys[0]![0], tiles: turn.played.tiles }];
  if (!isPlayed) {
    keys.push(['offered', `${index === 0 ? 'Best' : 'Or'}: ${move.label}`]);
    layers.push({ style: 'offered', tiles: move.tiles });
  }
  board.show(layers, `The board on turn ${turn.turn}. ${keys.map(([, text]) => text).join('. ')}.`);
  fill(caption, ...keys.map(([style, text]) => html('span', { class: `swatch ${style}` }, text)));
  panel.querySelectorAll('tbody tr').forEach((row, i) => {
    row.classList.toggle('chosen', i === index);
    row.querySelector('button')!.setAttribute('aria-pressed', String(i === index));
  });
}

/** On a phone the list is under the board, which may have scrolled away. */
function chooseAndReveal(index: number): void {
  choose(index);
  board.element.querySelector('.offered, .played')?.scrollIntoView({ block: 'nearest' });
}

function showTurn(turn: ReviewTurn): void {
  fill(panel, ...turnPanel(turn, data, chooseAndReveal));
  choose(turn.equityLost + turn.winPercentLost > 0 ? 0 : choicesOf(turn).playedAt);
  const { name } = review.players[turn.player]!;
  announcer.textContent = `Turn ${turn.turn}. ${name}: ${turn.played.label}. ${turn.verdict}.`;
}

function showEnd(): void {
  fill(panel, ...closingPanel(review, () => goTo(0)));
  fill(caption);
  board.show([oldTiles()], 'The board after the last turn.');
  announcer.textContent = review.result;
}

function goTo(wanted: number): void {
  step = Math.max(0, Math.min(turns.length, wanted));
  const turn = turns[step];
  if (turn) showTurn(turn);
  else showEnd();
  controls.show(step, turn ? `Turn ${turn.turn} of ${turns.length}` : 'Final position');
  chart.show(step);
  sheet
    .querySelectorAll('button')
    .forEach((entry, i) => entry.setAttribute('aria-current', String(i === step)));
}

function jumpTo(wanted: number): void {
  goTo(wanted);
  board.element.scrollIntoView({ block: 'nearest' });
}

const main = html(
  'main',
  {},
  html(
    'div',
    { class: 'stage' },
    html('div', { class: 'table' }, board.element, caption, controls.element),
    html('div', { class: 'side' }, panel, turns.length > 0 && chart.element),
  ),
  html(
    'div',
    { class: 'summaries' },
    ...review.players.map((player, i) => summary(player, i, review, jumpTo)),
  ),
  turns.length > 0 && sheet,
  announcer,
);
document.getElementById('plain')!.replaceWith(header(review), main, footer(review));
listenForKeys(stepper);
listenForSwipes(board.element, stepper);
goTo(Number(/^#turn-(\d+)$/.exec(location.hash)?.[1] ?? 1) - 1);
