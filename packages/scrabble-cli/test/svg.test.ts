import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { record } from './reviewed-game.js';
import { createHome, EMPTY_BOARD } from './scrabble.js';

const home = createHome();
const game = home.write('game.gcg', record({ name: '<Ann>' }));
const moves = ['moves', `${EMPTY_BOARD} CTAV/ 0/0 0`, '--words', home.write('words.txt', 'cat')];
const read = (name: string) => readFileSync(home.path(name), 'utf8');
const tiles = (svg: string, kind: string) =>
  [...svg.matchAll(new RegExp(`tr-${kind}".*?tr-letter"[^>]*>(\\w)`, 'g'))].map(([, at]) => at);

test('moves --svg prints only the picture, with the first move laid and its leave on the rack', () => {
  const { stdout } = home.run([...moves, '--sort', 'score', '--svg']);
  expect(stdout).toMatch(/^<svg [^\n]*<\/svg>\n$/);
  expect([tiles(stdout, 'laid'), tiles(stdout, 'racked')]).toEqual([[...'CAT'], ['V']]);
});

test('with a file for the picture, the usual answer is printed too', () => {
  expect(JSON.parse(home.run([...moves, '--svg', 'out.svg', '--json']).stdout).count).toBe(3);
  expect(read('out.svg')).toMatch(/^<svg /);
});

test('replay --svg draws the turn asked for, and names stay text', () => {
  const { stdout } = home.run(`replay ${game} --turn 2 --svg`);
  expect(stdout).toMatch(/^<svg [^\n]*<\/svg>\n$/);
  expect([tiles(stdout, 'played'), tiles(stdout, 'last')]).toEqual([[...'AT'], ['C']]);
  expect(stdout).toContain('<title>After turn 2: &#60;Ann&#62; 4, Bo 5</title>');
});

test('a picture replaces no game, and does not share the output with JSON', () => {
  const before = read(game);
  expect(home.run(`replay ${game} --svg ${game}`).status).toBe(2);
  expect(read(game)).toBe(before);
  expect(home.run(`replay ${game} --svg --json`)).toMatchObject({ status: 2, stdout: '' });
});
