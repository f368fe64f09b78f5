import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { record, WORDS } from './reviewed-game.js';
import { createHome } from './scrabble.js';

const home = createHome();
const words = home.write('words.txt', WORDS);
home.write('club/round10.gcg', record({ name: 'ann' }));
home.write('club/round2.gcg', record());
home.write('club/round11.gcg', record({ name: '<i>Cy' }));
home.write('club/notes.txt', 'No game.');
const analyze = (rest: string) => home.run(`analyze ${rest} --words ${words} --iterations 30`);
const read = (name: string) => readFileSync(home.path(name), 'utf8');

test("a folder's games are summed up in order, by player and by kind of loss", () => {
  const { status, stdout } = analyze('club club/round2.gcg --json');
  const { games, players } = JSON.parse(stdout);
  const alone = JSON.parse(analyze('club/round2.gcg --json --no-cache').stdout);
  expect(status).toBe(0);
  expect(games.map(({ file }) => file.slice(5))).toEqual([
    'round2.gcg',
    'round10.gcg',
    'round11.gcg',
  ]);
  expect(games[0].players).toEqual(alone.players);
  const equityLost = expect.closeTo(2 * alone.players[0].equityLost);
  expect(players).toMatchObject([
    { name: 'Bo', games: 3, losses: { phony: { turns: 3 } } },
    {
      name: 'Ann',
      equityLost,
      losses: { 'missed-bingo': { turns: 2, equityLost }, midgame: { turns: 0 } },
      costliest: [1, 2].map((game) => ({ game, turn: 1, kind: 'missed-bingo' })),
      trend: [{ game: 1 }, { game: 2 }],
    },
    { name: '<i>Cy', games: 1 },
  ]);
});

test("--player keeps to that player's games, and an unknown one is told the names", () => {
  expect(JSON.parse(analyze('club --player ANN --json').stdout)).toMatchObject({
    games: { length: 2 },
    players: [{ name: 'Ann' }],
  });
  expect(analyze('club --player Di')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Di is in none of these games. They have Ann, Bo'),
  });
});

test('a bad file is named and skipped, and with no good one the command fails', () => {
  const bad = home.write('bad.gcg', '>Ann: what');
  const { status, stdout, stderr } = analyze(`${bad} missing.gcg club/round2.gcg`);
  expect(status).toBe(1);
  expect(stderr).toMatch(/Skipped bad\.gcg: [^]*Skipped missing\.gcg: /);
  expect(stdout).toMatch(/Ann: 1 game[^]*Missed bingo +1/);
  expect(analyze(`${bad} missing.gcg`)).toMatchObject({ status: 2, stdout: '' });
});

test("the page leads to each game's, and keeps names as text", () => {
  expect(analyze('club --html night#1.html').status).toBe(0);
  const page = read('night#1.html');
  const targets = [...page.matchAll(/href="([^"#]*)(#turn-\d+)?"/g)].map(([, href]) => href);
  expect(new Set(targets).size).toBe(3);
  for (const href of targets) expect(read(decodeURIComponent(href))).toContain('game review');
  expect(page).toContain('1.html#turn-1');
  expect(page).not.toContain('<i>');
  expect(analyze('club --html club/round2.gcg').status).toBe(2);
});

test('a review is reused only if all that decides it is the same, and a damaged one is made again', () => {
  const own = createHome();
  own.write(words, WORDS);
  own.write('game.gcg', record());
  const review = (rest = '') => own.run(`analyze game.gcg --words ${words} --iterations 5${rest}`);
  const folder = 'cache/tilerack/reviews';
  const entries = () => readdirSync(own.path(folder));
  const { stdout } = review();
  const entry = own.path(`${folder}/${entries()[0]}`);
  const { mtimeMs } = statSync(entry);
  expect([review().stdout, statSync(entry).mtimeMs]).toEqual([stdout, mtimeMs]);
  writeFileSync(entry, 'damaged');
  expect(review().stdout).toBe(stdout);
  review(' --seed 1');
  review(` --leaves ${own.write('leaves.csv', 'S,9\n')}`);
  own.write(words, `${WORDS}\naw`);
  review();
  own.write('game.gcg', record({ note: 'Changed.' }));
  expect(review().stdout).toContain('Changed.');
  expect(entries()).toHaveLength(5);
});

test('stats --from counts finished GCGs, and names the rest', () => {
  const passes = '>Ann: AEINRST - +0 0\n>Bo: AEIOUVW - +0 0\n'.repeat(3);
  const ends = '>Ann: AEINRST (AEINRST) -7 -7\n>Bo: AEIOUVW (AEIOUVW) -13 -13';
  const { stdout, stderr } = home.run(
    `stats ann --json --from ${home.write('ended.gcg', passes + ends)} club/round2.gcg`,
  );
  expect(JSON.parse(stdout)).toMatchObject([{ name: 'Ann', games: 1, wins: 1, bestScore: -7 }]);
  expect(stderr).toContain('round2.gcg: the game is unfinished');
});
