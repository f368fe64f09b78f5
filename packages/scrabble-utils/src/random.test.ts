import { countOccurrences } from '@tilerack/dicts-utils';
import { expect, test } from 'vitest';
import { seededRandom, shuffleTiles } from './index.js';

test('a shuffle gives every order about equally often, and leaves its argument alone', () => {
  const [tiles, random] = [Object.freeze([...'ABC']), seededRandom(1)];
  const orders = Array.from({ length: 6000 }, () => shuffleTiles(tiles, random).join(''));
  const counts = Object.values(countOccurrences(orders));
  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(90);
});
