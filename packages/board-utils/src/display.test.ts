import { expect, test } from 'vitest';
import { createBoard, formatBoard } from './index.js';

test.each([10, 11, 101])('a board of %i squares a side stays aligned', (size) => {
  const board = createBoard(size, size);
  board[size - 1][size - 1] = 'z';
  const [heading, ...grid] = formatBoard(board).split('\n');
  const lastRow = grid.at(-2)!;
  expect(new Set(grid.map((line) => line.length)).size).toBe(1);
  expect(lastRow.startsWith(`${size - 1} |`)).toBe(true);
  expect(heading.slice(lastRow.indexOf('Z'))).toBe(String(size - 1));
});

test('a long tile widens every column, and a surrogate pair is one character', () => {
  expect(formatBoard([['ß', '𝒜', ' ']]).split('\n')).toEqual([
    '    0    1    2',
    '  +--------------+',
    '0 | SS | 𝒜  |    |',
    '  +--------------+',
  ]);
});

test('drawing leaves the case of the tiles alone', () => {
  const board = [['a']];
  formatBoard(board);
  expect(board).toEqual([['a']]);
});
