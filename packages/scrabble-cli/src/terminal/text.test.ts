import { expect, it } from 'vitest';
import { Canvas } from './canvas.js';
import { fit, widthOf } from './text.js';

it('measures wide characters, emoji and accents in columns', () => {
  expect(['李明', '👩‍👩‍👧', '🇫🇷', '❤️', 'Zoe\u0308', 'a\u200b'].map(widthOf)).toEqual([
    4, 2, 2, 2, 3, 1,
  ]);
});

it('never cuts a wide character in half', () => {
  expect(fit('李明李', 4)).toBe('李… ');
  const canvas = new Canvas(4, 1, 1);
  canvas.write(0, 0, '李明');
  canvas.write(1, 0, 'ab');
  expect(canvas.lines()).toEqual(['\x1b[0m ab ']);
});

it("draws an escape sequence in users' text as text", () => {
  const canvas = new Canvas(4, 1, 1);
  canvas.write(0, 0, '\x1b[2J');
  expect(canvas.lines()).toEqual(['\x1b[0m\ufffd[2J']);
});
