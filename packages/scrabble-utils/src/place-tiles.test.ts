import { expect, test } from 'vitest';
import {
  IndexError,
  makeAMove,
  placeTiles,
  refillRack,
  seededRandom,
  ValueError,
} from './index.js';

const draw = (...rows: string[]) => rows.map((row) => [...row.replaceAll('.', ' ')]);

test('letters step over tiles, and only new tiles make cross words', () => {
  const board = draw('.x.', 'ba.', '..s');
  expect(placeTiles(board, 'ct', 0, 0, 'right')).toEqual(['cxt', 'cb']);
  expect(board).toEqual(draw('cxt', 'ba.', '..s'));
});

test('a run of one letter is a word only if the play made nothing else', () => {
  expect(placeTiles(draw('..', '..'), 'a', 0, 0, 'right')).toEqual(['a']);
  expect(placeTiles(draw('..', 't.'), 'a', 0, 0, 'right')).toEqual(['at']);
});

test('a move is checked for direction, then space, then letters, and a refused one changes nothing', () => {
  const [board, rack] = [draw('a..'), { t: 1 }];
  expect(makeAMove(board, rack, 'xyz', 9, 9, 'up')).toEqual([]);
  expect(() => makeAMove(board, rack, 'xyz', 0, 1, 'right')).toThrow(IndexError);
  expect(() => makeAMove(board, rack, 't', 0, 0, 'right')).toThrow(IndexError);
  expect(() => makeAMove(board, rack, 't', -1, 1, 'down')).toThrow(IndexError);
  expect(() => makeAMove(board, rack, 'tt', 0, 1, 'right')).toThrow(ValueError);
  expect([board, rack]).toEqual([draw('a..'), { t: 1 }]);
});

test('every tile in the pool is equally likely to be drawn', () => {
  const random = seededRandom(1);
  let drawnB = 0;
  for (let i = 0; i < 6000; i++) {
    const rack: Record<string, number> = {};
    refillRack(rack, { a: 5, b: 1 }, 1, random);
    drawnB += rack.b ?? 0;
  }
  expect(Math.abs(drawnB - 1000)).toBeLessThan(100);
});

test('__proto__ is a tile like any other', () => {
  const rack = {};
  refillRack(rack, JSON.parse('{"__proto__":2}'), 7);
  expect(Object.entries(rack)).toEqual([['__proto__', 2]]);
});
