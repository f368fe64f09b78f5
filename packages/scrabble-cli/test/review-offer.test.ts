import { afterEach, expect, it } from 'vitest';
import { KEYS, openScrabble, type PseudoTerminal } from '../scripts/pseudo-terminal.js';
import { createHome } from './scrabble.js';

const { enter, tab, down, ctrlC } = KEYS;
const QUESTION = /Look back at your best plays\? \[y\/N\]/;

const windows: PseudoTerminal[] = [];
afterEach(() => windows.splice(0).forEach((window) => window.signal('SIGKILL')));

/** Ann holds A E E K S T U. The list is tiny, so that the review is quick. */
function startGame(...args: string[]) {
  const home = createHome();
  const words = home.write('few.txt', 'teakeus\nskate\ntake\nus\n');
  const play = `play --players Ann,Bo --seed 3 --save g.json --words ${words}`.split(' ');
  const window = openScrabble([...play, ...args], { home: home.path(''), columns: 120, rows: 120 });
  windows.push(window);
  return { home, window };
}

async function endPlainGame() {
  const { home, window } = startGame('--plain');
  await window.see(/Ann>/);
  window.type('8h us', enter);
  await window.see(/Bo>/);
  window.type('resign', enter);
  await window.see(QUESTION);
  return { home, window };
}

function expectReview({ home, window }: ReturnType<typeof startGame>) {
  const review = home.run('analyze g.json').stdout.trim();
  expect(review).toMatch(/8H US[^]*TEAKEUS/);
  expect(window.text).toContain(review);
  expect(window.text).toContain('scrabble analyze --html review.html');
}

it('at the prompt, yes prints the friendly review, and yes again the full one', async () => {
  const game = await endPlainGame();
  game.window.type('y', enter);
  await game.window.see(
    /you made US, for 4 points[^]*could also make TAKES?[^]*\[K\][^]*See the full review/,
  );
  game.window.type('y', enter);
  expect(await game.window.ended).toBe(0);
  expectReview(game);
});

it.each([
  ['Enter', enter],
  ['no', `no${enter}`],
  ['Ctrl-C', ctrlC],
])('at the prompt, %s leaves without a review', async (_, keys) => {
  const { window } = await endPlainGame();
  window.type(keys);
  expect(await window.ended).toBe(0);
  expect(window.text).not.toContain('TEAKEUS');
});

it('a script is not asked', () => {
  const { stdout } = createHome().run('play --players Ann,Bo', 'resign\ny\n');
  expect(stdout).toMatch(/Bo wins by resignation\.\n$/);
});

it('the end screen looks back on the board, and one step on prints the full review', async () => {
  const game = startGame();
  const { window } = game;
  await window.see(/Over to Ann/);
  window.type(' us', enter);
  await window.see(/Over to Bo/);
  window.type(' ', tab, 'r', down, enter);
  await window.see(/Look back at the game/);
  window.type(down, down, enter);
  await window.see(/you made US, for 4 points/);
  window.type(enter);
  await window.see(/could also make TAKES?/);
  window.type(enter, enter);
  expect(await window.ended).toBe(0);
  expect(window.screen.buffer.active.type).toBe('normal');
  expect(window.text).toMatch(/^Scores: Ann 4, Bo 0 \(resigned\)\nAnn wins by resignation/m);
  expectReview(game);
});
