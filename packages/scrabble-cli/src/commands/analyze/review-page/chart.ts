import type { Review, ReviewTurn } from '@tilerack/session';
import { html, nameOf, svg } from './elements.js';

const BOX = { width: 420, height: 150, left: 36, right: 412, top: 8, bottom: 128 };

/** The chart of win chance by turn. Between two players one line tells both sides. */
export function createChart(
  { turns, players }: Review,
  goTo: (step: number) => void,
): { element: HTMLElement; show(step: number): void } {
  const isDuel = players.length === 2;
  const pitch = (BOX.right - BOX.left) / Math.max(1, turns.length);
  const x = (step: number): number => BOX.left + (step + 0.5) * pitch;
  const y = (percent: number): number => BOX.bottom - (percent / 100) * (BOX.bottom - BOX.top);
  const height = ({ player, winPercent }: ReviewTurn): number =>
    y(isDuel && player === 1 ? 100 - winPercent : winPercent);
  const pointsOf = (some: readonly ReviewTurn[]): string =>
    some.map((turn) => `${x(turn.turn - 1)},${height(turn)}`).join(' ');

  const lines = isDuel
    ? [turns]
    : players.map((_, i) => turns.filter(({ player }) => player === i));
  const area = (player: number, from: number): SVGElement[] => [
    svg(
      'clipPath',
      { id: `half${player}` },
      svg('rect', { width: BOX.width, y: y(from), height: y(0) - y(50) }),
    ),
    svg('polygon', {
      class: `area p${player}`,
      'clip-path': `url(#half${player})`,
      points: `${x(0)},${y(50)} ${pointsOf(turns)} ${x(turns.length - 1)},${y(50)}`,
    }),
  ];
  const dot = (turn: ReviewTurn): SVGElement => {
    const isCostly = turn.grade === 'mistake' || turn.grade === 'blunder';
    const style = `dot p${turn.player}${turn.grade ? '' : ' estimate'}`;
    const hint = `Turn ${turn.turn}: ${turn.played.label}. ${turn.verdict}.`;
    const place = { cx: x(turn.turn - 1), cy: height(turn), r: isCostly ? 4.6 : 2.2 };
    return svg('circle', { class: style, ...place }, svg('title', {}, hint));
  };
  const tickEvery = 5 * Math.ceil(turns.length / 50);
  const cursor = svg('line', { class: 'cursor', y1: BOX.top - 4, y2: BOX.bottom + 4 });
  const chart = svg(
    'svg',
    {
      class: 'chart',
      role: 'img',
      'aria-label': 'Win chance after each turn',
      viewBox: `0 0 ${BOX.width} ${BOX.height}`,
    },
    ...[0, 50, 100].flatMap((percent) => [
      svg('line', { class: 'rule', x1: BOX.left, x2: BOX.right, y1: y(percent), y2: y(percent) }),
      svg('text', { x: BOX.left - 4, y: y(percent) + 4, 'text-anchor': 'end' }, `${percent}%`),
    ]),
    ...turns
      .filter(({ turn }) => turn === 1 || turn % tickEvery === 0)
      .map(({ turn }) =>
        svg('text', { x: x(turn - 1), y: BOX.height - 4, 'text-anchor': 'middle' }, String(turn)),
      ),
    ...(isDuel ? [...area(0, 100), ...area(1, 50)] : []),
    cursor,
    ...lines.map((line, i) =>
      svg('polyline', { class: isDuel ? 'line' : `line p${i}`, points: pointsOf(line) }),
    ),
    ...turns.map(dot),
  );
  chart.addEventListener('click', ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    const step = Math.floor((((clientX - left) / width) * BOX.width - BOX.left) / pitch);
    goTo(Math.min(turns.length - 1, step));
  });
  const key = players.map((player, i) =>
    html('span', { class: `key p${i}` }, nameOf(player), isDuel && (i === 0 ? ' above' : ' below')),
  );
  return {
    element: html(
      'section',
      { class: 'card' },
      html('h2', {}, 'Win chance'),
      chart,
      html('p', { class: 'legend' }, ...key, html('span', {}, 'Large dots are mistakes')),
    ),
    show(step) {
      for (const end of ['x1', 'x2'])
        cursor.setAttribute(end, String(Math.min(BOX.right, x(step))));
    },
  };
}
