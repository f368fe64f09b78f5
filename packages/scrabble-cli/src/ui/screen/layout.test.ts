import { createPlainLayout } from '@tilerack/scoring';
import { CLASSIC_RULES } from '@tilerack/scrabble-utils';
import { expect, it } from 'vitest';
import type { Rect } from '../../terminal/canvas.js';
import { layOutTable } from './layout.js';

const overlap = (a: Rect, b: Rect) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

it.each([
  [1, 1],
  [9, 11],
  [15, 15],
  [21, 21],
  [3, 50],
  [50, 3],
  [50, 50],
])('keeps the parts of a %ix%i game apart and inside every window', (rows, cols) => {
  const rules = { ...CLASSIC_RULES, layout: createPlainLayout(rows, cols) };
  const faults = [];
  for (let width = 60; width <= 240; width += 4) {
    for (let height = 20; height <= 70; height++) {
      const { board, rack, side, message, buttons } = layOutTable({ width, height }, rules);
      const parts = [board, rack, side, message, buttons];
      const isInside = parts.every(
        (part) =>
          part.x >= 0 &&
          part.y >= 0 &&
          part.x + part.width <= width &&
          part.y + part.height <= height,
      );
      const isApart = parts.every((a) => parts.every((b) => a === b || !overlap(a, b)));
      const isUsable = side.width >= 25 && side.height >= 14 && message.height >= 2;
      if (!isInside || !isApart || !isUsable) faults.push(`${width}x${height}`);
    }
  }
  expect(faults).toEqual([]);
});
