import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createHome } from './scrabble.js';

const home = createHome();
const read = (file: string) => readFileSync(home.path(file), 'utf8');
const PLAY = 'play --players Ann,bot:greedy';

function expectRefused(args: string, cause: RegExp) {
  const output = args.split(' ').at(-1)!;
  const before = read(output);
  expect(home.run(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  expect(read(output)).toBe(before);
}

test('a save is not replaced by its own GCG, another game, a list or a page', () => {
  home.run(`${PLAY} --seed 1 --save g.json`, 'pass\n');
  home.run(`${PLAY} --seed 2 --save bare`);
  home.run('convert g.json g.gcg');
  expectRefused('convert g.gcg g.json', /settings that a GCG has no place for/);
  expectRefused('convert bare g.json', /another game/);
  expectRefused(
    `convert g.gcg ${home.write('cut.json', read('g.json').slice(0, 99))}`,
    /cannot be read/,
  );
  expectRefused(`convert ${home.write('l.txt', 'cat\n')} bare`, /holds a game/);
  expectRefused('analyze g.gcg --html g.json', /holds a game/);
});

test('any other file, or an earlier state of the game, is replaced', () => {
  const convertAll = () =>
    [`a.json a.gcg`, 'a.gcg b.json', 'a.json c.json'].map(
      (files) => home.run(`convert ${files}`).stderr,
    );
  home.write('a.gcg', 'something else');
  home.run(`${PLAY} --seed 1 --save a.json`, 'pass\n');
  expect([...convertAll(), ...convertAll()].join('')).toBe('');
  home.run('resume a.json', 'pass\n');
  expect(convertAll().join('')).toBe('');
  expect(JSON.parse(home.run('replay b.json --json').stdout).turns).toBe(4);

  home.run('resume c.json', 'pass\n');
  expectRefused('convert a.json c.json', /more of this one/);

  home.run('play --players Cy,Di --save other.json', 'pass\n');
  home.run('convert other.json a.gcg');
  home.run('convert a.gcg b.json');
  expect(read('b.json')).toContain('Cy');
});

test('a game that is being played is not replaced, even by itself', async () => {
  const game = home.start(`${PLAY} --save live.json`);
  await game.next(/Ann> /);
  expectRefused(`convert ${home.write('copy.json', read('live.json'))} live.json`, /is open in/);
  game.child.stdin.end();
  await game.ended;
});

test('a word list does not lose its definitions to its own KWG', () => {
  home.run(`convert ${home.write('rich.txt', 'cat\ta pet\ndog\n')} rich.kwg`);
  expectRefused('convert rich.kwg rich.txt', /definitions/);
  for (const plain of ['cat\nice cream\ndog\n', 'cat 12\ndog 7\n']) {
    expect(home.run(`convert rich.kwg ${home.write('plain.txt', plain)}`).status).toBe(0);
  }
});
