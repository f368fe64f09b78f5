import { readFileSync } from 'node:fs';
import { createPlainLayout, SPANISH_TILES } from '@tilerack/scoring';
import { expect, test } from 'vitest';
import { boardSvg } from './svg.js';

const texts = (svg: string, name: string) =>
  [...svg.matchAll(new RegExp(`class="tr-${name}"[^>/]*>([^<]+)<`, 'g'))].map(([, text]) =>
    text.trim(),
  );

test('any layout is drawn, with its coordinates, long tiles and their values', () => {
  const svg = boardSvg({
    layout: createPlainLayout(2, 3),
    tileSet: SPANISH_TILES,
    board: [['CH', 'e', ' ']],
    rack: ['RR', 'A'],
    laid: [{ row: 0, col: 2, tile: 'A' }],
  });
  expect(texts(svg, 'coordinate')).toEqual(['1', '2', 'A', 'B', 'C']);
  expect(texts(svg, 'letter')).toEqual(['CH', 'E', 'A', 'RR']);
  expect(texts(svg, 'value')).toEqual(['5', '1', '8']);
});

test('titles and tiles stay text', () => {
  const svg = boardSvg({ title: '</title><script>\0', rack: ['<B>'] });
  expect(svg).not.toMatch(/<script|<B>|\0/);
});

test('a file has the colours of the style sheet, with no style of its own', () => {
  const css = readFileSync(new URL('../styles/board.css', import.meta.url), 'utf8');
  const svg = boardSvg({
    board: [['A', 'b']],
    lastPlay: [{ row: 0, col: 0 }],
    laid: [{ row: 1, col: 1, tile: 'C' }],
    suggested: [{ row: 2, col: 2, tile: 'D' }],
    score: { points: 1, refused: true },
  });
  const colours = new Set(svg.match(/#[0-9a-f]{6}/g));
  expect(colours.size).toBeGreaterThan(15);
  expect([...colours].filter((colour) => !css.includes(colour))).toEqual([]);
  expect(svg).not.toContain('style');
});
