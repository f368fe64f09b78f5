import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDicts, countOccurrences, flattenDict, isSubset, subtractDicts } from './index.js';

const INHERITED = ['__proto__', 'constructor', 'toString'];
const tiles = fc.array(fc.constantFrom('a', 'A', 'CH', '𝒜', ...INHERITED));
const seeded = { seed: 1 };

test('a surrogate pair counts once, and case matters', () => {
  expect(countOccurrences('𝒜a𝒜A')).toEqual({ '𝒜': 2, a: 1, A: 1 });
});

test.each(INHERITED)('%s is a key like any other', (key) => {
  const counts = countOccurrences([key, key]);
  expect(JSON.stringify(counts)).toBe(`{"${key}":2}`);
  expect(Object.getPrototypeOf(counts)).toBe(Object.prototype);
  expect(isSubset(counts, {})).toBe(false);
  expect(Object.entries(addDicts({}, counts))).toEqual([[key, 2]]);
});

test('flattening undoes counting', () => {
  fc.assert(
    fc.property(tiles, (some) => {
      expect(flattenDict(countOccurrences(some)).sort()).toEqual([...some].sort());
    }),
    seeded,
  );
});

test('subtracting undoes adding, and neither changes another argument', () => {
  fc.assert(
    fc.property(tiles, tiles, (first, second) => {
      const a = Object.freeze(countOccurrences(first));
      const b = Object.freeze(countOccurrences(second));
      const sum = addDicts(a, b);
      expect(subtractDicts(sum, b)).toBe(true);
      expect(Object.entries(sum)).toEqual(Object.entries(a));
    }),
    seeded,
  );
});

test('a refused subtraction takes nothing, not even the keys that were there', () => {
  const rack = { a: 1, b: 1 };
  expect(subtractDicts(rack, { a: 1, b: 2 })).toBe(false);
  expect(rack).toEqual({ a: 1, b: 1 });
});

test('subtraction keeps a key at 0 that it did not touch', () => {
  const rack = { a: 1, b: 0 };
  subtractDicts(rack, { a: 1 });
  expect(rack).toEqual({ b: 0 });
});

test('counts can be subtracted from themselves', () => {
  const rack = { a: 2, b: 1 };
  expect(subtractDicts(rack, rack)).toBe(true);
  expect(rack).toEqual({});
});

test('a subset may not have a key that the whole lacks, even at 0', () => {
  expect(isSubset({ a: 0 }, {})).toBe(false);
  expect(isSubset({ a: 0 }, { a: 0 })).toBe(true);
});
