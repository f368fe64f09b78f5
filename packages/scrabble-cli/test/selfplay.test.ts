import { expect, it } from 'vitest';
import { winInterval } from '../src/commands/selfplay/selfplay.js';
import { createHome } from './scrabble.js';

const home = createHome();
const match = (args: string) => JSON.parse(home.run(`selfplay --json --seed 7 ${args}`).stdout);

it('gives the same result on any number of threads', () => {
  const args = '--games 5 --players bot:greedy,bot:beginner --threads';
  const [one, two] = [match(`${args} 1`), match(`${args} 2`)];
  expect(two.players).toEqual(one.players);
  expect(one.games).toBe(5);
  expect(one.players.map(({ name }) => name)).toEqual(['bot:greedy', 'bot:beginner']);
  expect(one.players[0].wins + one.players[1].wins).toBe(5);
  expect(one.players[0].meanScore).toBeGreaterThan(one.players[1].meanScore);
});

it('plays each deal from both seats, so a bot draws level with itself', () => {
  const [first, second] = match('--games 2 --threads 1 --players bot:expert,bot:expert').players;
  expect({ ...second, name: first.name }).toEqual(first);
  expect(first.wins).toBe(1);
});

it('gives a seat leaves of its own, by --leaves or by its name', () => {
  home.write('hoard.csv', 'E,500\nA,500\nI,500\n');
  const args = '--games 2 --threads 1 --players bot:expert,bot:expert';
  const { players } = match(`${args} --leaves ours,hoard.csv`);
  expect(match(`${args}:leaves=hoard.csv`).players).toEqual(players);
  expect(players[0].wins).toBe(2);
});

it("gives Wilson's interval", () => {
  expect(winInterval(81, 263).map((bound) => bound.toFixed(4))).toEqual(['0.2553', '0.3662']);
});
