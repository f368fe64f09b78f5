import { expect, test } from 'vitest';
import { createScrabbleDict, isValidWord } from './index.js';

test('length and first letter go by code point', () => {
  const dictionary = createScrabbleDict(['𝒜b']);
  expect(dictionary).toEqual({ 2: { '𝒜': ['𝒜b'] } });
  expect(isValidWord('𝒜b', dictionary)).toBe(true);
});

test('the empty string is never a word', () => {
  expect(createScrabbleDict([''])).toEqual({});
  expect(isValidWord('', { 0: { '': [''], undefined: [''] } })).toBe(false);
});

test.each(['cats', 'bat', 'cot', 'constructor'])('%s is not in a dictionary of cat', (word) => {
  expect(isValidWord(word, createScrabbleDict(['cat']))).toBe(false);
});

test('a dictionary survives JSON', () => {
  const copy = JSON.parse(JSON.stringify(createScrabbleDict(['__proto__'])));
  expect(isValidWord('__proto__', copy)).toBe(true);
});
