import { expect, test } from 'vitest';
import { Game, type GameOptions, multiplyScore, TOURNAMENT_RULES } from './index.js';

const QI = { type: 'play', row: 7, col: 7, direction: 'right', tiles: ['Q', 'I'] } as const;
const table = (options: Partial<GameOptions>) =>
  new Game({ players: ['Ann', 'Bo'], racks: 'recorded', ...options });

test('a head start is on the score before the first turn, whoever moves first', () => {
  expect(table({ handicaps: [{}, { headStart: 50 }], firstPlayer: 1 }).scores).toEqual([0, 50]);
});

test("a multiplier counts in the preview, the play and a replay, and only for its seat's plays", () => {
  const game = table({ handicaps: [{ multiplier: 1.25 }, {}] });
  expect(game.preview(QI).score).toBe(28);
  game.move(QI);
  game.move({ type: 'play', row: 7, col: 7, direction: 'right', tiles: ['.', '.', 'S'] });
  expect(new Game({ ...game.setup, events: game.events }).scores).toEqual([28, 12]);
  game.undo();
  game.undo();
  expect(game.scores).toEqual([0, 0]);
});

test('a play that is challenged off takes all of its multiplied points with it', () => {
  const handicaps = [{ headStart: 10, multiplier: 2 }, {}];
  const game = table({ handicaps, rules: TOURNAMENT_RULES, words: new Set() });
  game.move(QI);
  expect(game.scores).toEqual([54, 0]);
  game.move({ type: 'challenge' });
  expect(game.scores).toEqual([10, 0]);
});

test('the last racks count at face value, and the head start counts towards the win', () => {
  const end = (handicaps?: GameOptions['handicaps']) => {
    const game = new Game({ players: ['Ann', 'Bo'], seed: 1, handicaps });
    while (!game.isOver) game.move({ type: 'pass' });
    return game;
  };
  const [ann, bo] = end().scores;
  const game = end([{ multiplier: 3 }, { headStart: 100 }]);
  expect([game.scores, game.winners]).toEqual([[ann, bo + 100], [1]]);
});

test('half a point goes up, where floating point would fall short of it', () => {
  expect(multiplyScore(50, 1.15)).toBe(58);
});

test('handicaps that give nothing leave no trace in the set-up', () => {
  expect(table({ handicaps: [{ headStart: 0 }, { multiplier: 1 }] }).setup).not.toHaveProperty(
    'handicaps',
  );
});

test.each([
  [[{}], /one for each player/],
  [[{ headStart: -5 }, {}], /head start must be a whole number/],
  [[{ multiplier: 0 }, {}], /multiplier must be from 1 to 10/],
  [[{ multiplier: 1.333 }, {}], /two decimals/],
  [[{ points: 5 }, {}], /points/],
])('the handicaps %j are refused', (handicaps, reason) => {
  expect(() => table({ handicaps })).toThrow(reason);
});
