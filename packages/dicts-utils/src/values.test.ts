import { expect, test } from 'vitest';
import { getMostValuableKey, getWordScore, reverseDict, ValueError } from './index.js';

test('a surrogate pair scores once', () => {
  expect(getWordScore('𝒜𝒜', { '𝒜': 3, '\ud835': 100 })).toBe(6);
});

test('what objects inherit has no value', () => {
  expect(getWordScore(['constructor', '__proto__', 'a'], { a: 1 })).toBe(1);
});

test('the most valuable key may be worth less than nothing', () => {
  expect(getMostValuableKey({ a: -3, b: -1, c: -1 })).toBe('b');
  expect(getMostValuableKey({ a: -Infinity })).toBe('a');
});

test('no key is the most valuable of none', () => {
  expect(() => getMostValuableKey({})).toThrow(ValueError);
});

test('__proto__ and constructor are reversed like any other key or value', () => {
  const reversed = reverseDict({ ['__proto__']: 'constructor', a: '__proto__', b: '__proto__' });
  expect(JSON.stringify(reversed)).toBe('{"constructor":["__proto__"],"__proto__":["a","b"]}');
});
