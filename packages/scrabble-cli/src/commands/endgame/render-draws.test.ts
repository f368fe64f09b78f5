import { createView } from '@tilerack/scrabble-utils';
import { expect, test } from 'vitest';
import { formatDraws } from './render-draws.js';

const AT = { type: 'play', row: 7, col: 7, direction: 'right', tiles: [...'AT'] } as const;
const ESTIMATE = { low: 0.4, high: 0.7, least: 0.25, most: 0.75, coverage: 1 };
const draw = (tile, winChance, more = {}) => ({
  ...{ tile, tiles: [...tile], count: 1, value: 0, exact: true, winChance },
  ...more,
});

function describe(bagSize, candidate) {
  const view = { ...createView({ racks: [[...'AT']], scores: [0, 10] }), bagSize };
  const moves = [{ move: AT, score: 4, winChance: 0.5, value: 3, exact: false, ...candidate }];
  return formatDraws({ moves, exact: false, nodes: 0 }, view, []);
}

test('only a proven draw is said to win, tie or lose', () => {
  const draws = [
    draw('AB', 1, { count: 2 }),
    draw('AC', 0.5),
    draw('AD', 0, { exact: false, decided: true }),
    draw('AE', 0.99, { exact: false, decided: false }),
    draw('AF', 0.2, { exact: false, decided: false }),
  ];
  const text = describe(2, { draws, estimate: ESTIMATE });
  expect(text).toMatch(/Wins +AB×2\n +Ties +AC\n +Loses +AD\n +May win +AE\n +May lose +AF\n/);
  expect(text).toMatch(/estimate 40\.0-70\.0[^]*nine times in ten[^]*from 25\.0% to 75\.0%/);
});

test('a proven win chance has no interval, though its spread is an estimate', () => {
  const estimate = { low: 0.5, high: 0.5, least: 0.5, most: 0.5, coverage: 1 };
  const text = describe(2, { draws: [draw('AB', 0.5)], estimate });
  expect(text).toContain('win % proven');
  expect(text).not.toMatch(/interval|Proven:/);
});

test('it says how many draws were searched, and when their order matters', () => {
  const estimate = { ...ESTIMATE, coverage: 0.25, leavesTiles: true };
  expect(describe(2, { draws: [draw('AB', 0.25)], estimate })).toMatch(
    /It depends +AB\n +25\.0% of the draws were searched[^]*the order of the draw matters/,
  );
});

test('a move that was not searched has no figures', () => {
  const estimate = { low: 0, high: 1, least: 0, most: 1, coverage: 0 };
  expect(describe(2, { draws: [], estimate })).toMatch(/8H AT +AT +4 +not searched/);
});

test('with one in the bag, the tiles are sorted by the final spread, and a guess is marked', () => {
  const tile = (tile, value, more = {}) => ({ tile, count: 1, value, exact: true, ...more });
  const guess = tile('Q', 30, { exact: false, decided: false, winChance: 0.9 });
  const draws = [tile('A', 11, { count: 2 }), tile('B', 10), tile('C', 9), guess];
  expect(describe(1, { draws, estimate: ESTIMATE })).toMatch(/ AA \(Q\) +B +C\n[^]*in brackets/);
});
