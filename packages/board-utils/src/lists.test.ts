import { expect, test } from 'vitest';
import { flattenList, getLargestSublist, sameElements } from './index.js';

test('there may be more lists than a call takes arguments', () => {
  const lists = Array.from({ length: 200_000 }, () => [0]);
  expect(getLargestSublist(lists)).toBe(1);
  expect(flattenList(lists)).toHaveLength(200_000);
});

test('entries are compared as given', () => {
  expect(sameElements([['a', 'A']])).toBe(false);
  expect(sameElements([[1, '1']])).toBe(false);
  expect(sameElements([[NaN, NaN]])).toBe(true);
});
