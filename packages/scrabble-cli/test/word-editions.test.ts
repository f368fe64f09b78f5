import { readFileSync } from 'node:fs';
import { parseSave } from '@tilerack/notation';
import { expect, test } from 'vitest';
import { createHome } from './scrabble.js';

/** Saved by the release that had the first edition of each list. They are never made again. */
const savedIn = (language: string) =>
  readFileSync(new URL(`fixtures/first-edition-${language}.json`, import.meta.url), 'utf8');

test.each(['en', 'fr', 'de', 'es'])(
  'a game on an earlier edition of the %s list goes on with no flag and no warning',
  (language) => {
    const home = createHome();
    home.write('game.json', savedIn(language));
    const before = parseSave(savedIn(language)).game;
    expect(home.run('resume game.json', 'pass\n')).toMatchObject({ status: 0, stderr: '' });
    const after = parseSave(readFileSync(home.path('game.json'), 'utf8')).game;
    expect(after.position.turns).toBeGreaterThan(before.position.turns);
    expect(after.events.slice(0, before.events.length)).toEqual(before.events);
  },
);

test("a list of the user's own does not pass for a later edition", () => {
  const home = createHome();
  home.write('game.json', savedIn('en'));
  home.write('mine.txt', 'cat\ndog\n');
  expect(home.run('resume game.json --words mine.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has other words'),
  });
});

test('a fingerprint of no edition is still refused', () => {
  const home = createHome();
  home.write('game.json', savedIn('en').replace('55b503623876a5e6', '0123456789abcdef'));
  expect(home.run('resume game.json').stderr).toContain('has changed since');
});
