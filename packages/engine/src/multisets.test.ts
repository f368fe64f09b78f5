import { expect, test } from 'vitest';
import { drawsFrom, sampleDraws } from './multisets.js';

const POOL = [0, 0, 1, 2, 2, 2, 5];

test.each([0, 1, 3, 7, 8])('draws of %i are all listed, unless there are too many', (size) => {
  const { length } = [...drawsFrom(POOL, size)];
  expect(sampleDraws(POOL, size, length, () => 0)).toMatchObject({
    count: length,
    isComplete: true,
  });
  expect(sampleDraws(POOL, size, length - 1, () => 0).isComplete).toBe(false);
});

test('a sample is drawn only as far as it is read', () => {
  let calls = 0;
  const [first] = sampleDraws(POOL, 3, 5, () => ++calls / 100).draws;
  expect(first.tiles).toHaveLength(3);
  expect(calls).toBeLessThan(POOL.length);
});
