import { expect, test } from 'vitest';
import { IndexError, letterScore, ValueError, wordScore } from './index.js';

test('letters have their English values, in either case', () => {
  const byValue = { 1: 'AEILNORSTU', 2: 'DG', 3: 'BCMP', 4: 'FHVWY', 5: 'K', 8: 'JX', 10: 'QZ' };
  for (const [value, letters] of Object.entries(byValue)) {
    for (const letter of letters + letters.toLowerCase())
      expect(letterScore(letter)).toBe(Number(value));
  }
  for (const other of ['', 'é', 'ı', '?', 'A\n'])
    expect(() => letterScore(other)).toThrow(ValueError);
});

test('there are nine triples, the centre among them, and sixteen doubles', () => {
  for (let row = 0; row < 15; row++) {
    for (let col = 0; col < 15; col++) {
      const [down, across] = [Math.min(row, 14 - row), Math.min(col, 14 - col)];
      const isDouble = down === across && down >= 1 && down <= 4;
      expect(wordScore('A', row, col, 'LR')).toBe(
        row % 7 === 0 && col % 7 === 0 ? 3 : isDouble ? 2 : 1,
      );
    }
  }
});

test('a place is given whole or not at all, and lies on the board', () => {
  expect(wordScore('AT', null, undefined, null)).toBe(2);
  expect(() => wordScore('AT', 0, 0)).toThrow(ValueError);
  expect(() => wordScore('AT', 0, 0, 'right' as never)).toThrow(ValueError);
  expect(() => wordScore('AT', 14, 0, 'TB')).toThrow(IndexError);
  expect(() => wordScore('AT', 0, -1, 'LR')).toThrow(IndexError);
});
