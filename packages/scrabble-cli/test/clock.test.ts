import { appendFileSync, readFileSync } from 'node:fs';
import { parseSave } from '@tilerack/notation';
import { afterEach, expect, it } from 'vitest';
import { KEYS, MAIN, PseudoTerminal } from '../scripts/pseudo-terminal.js';
import { createHome } from './scrabble.js';

const { enter, tab, ctrlC, ctrlZ } = KEYS;
const PLAY = 'play --players Ann,Bo --seed 3 --clock 25 --save g.json';
/** The command's time is the size of a file, in seconds, so it passes only when a test says so. */
const FAKE_TIME = "process.uptime = () => require('node:fs').statSync('time').size;";

const windows: PseudoTerminal[] = [];
afterEach(() => windows.splice(0).forEach((window) => window.signal('SIGKILL')));

/** A shell, so that Ctrl-Z and `fg` work. */
async function openShell() {
  const home = createHome();
  home.write('fake-time.cjs', FAKE_TIME);
  home.write('time', '');
  const env = { PS1: 'ready> ', NODE: process.execPath, MAIN };
  const window = new PseudoTerminal(['sh', '-i'], { home: home.path(''), env, rows: 30 });
  windows.push(window);
  const atShell = () => window.see(/ready>\s*$/);
  await atShell();
  return {
    window,
    atShell,
    run: (args: string) => window.type(`"$NODE" -r ./fake-time.cjs "$MAIN" ${args}`, enter),
    pass: (seconds: number) => appendFileSync(home.path('time'), '.'.repeat(seconds)),
    /** Each player's finished turns, then the unfinished one. */
    savedTimes() {
      const { game, turnMilliseconds } = parseSave(readFileSync(home.path('g.json'), 'utf8'));
      return [...game.position.seats.map(({ milliseconds }) => milliseconds), turnMilliseconds];
    },
  };
}

it('on the full screen, the hand-over and Ctrl-Z cost no time, and quitting gives none back', async () => {
  const { window, atShell, run, pass, savedTimes } = await openShell();
  run(PLAY);
  await window.see(/Over to Ann/);
  pass(100);
  window.type(' ');
  await window.see(/Your turn, Ann/);
  pass(7);
  window.type(ctrlZ);
  await window.see(/Stopped[^]*ready>\s*$/);
  pass(200);
  window.type('fg', enter);
  await window.see(/Your turn, Ann/);
  pass(2);
  window.type('teak', enter);
  await window.see(/Over to Bo/);
  expect(savedTimes()).toEqual([9000, 0, undefined]);
  pass(300);
  window.type(' ');
  await window.see(/Your turn, Bo/);
  pass(20);
  window.type(ctrlC);
  await atShell();
  expect(savedTimes()).toEqual([9000, 0, 20_000]);

  run('resume');
  await window.see(/Bo +24:40[^]*Over to Bo/);
  window.type(' ');
  await window.see(/Your turn, Bo/);
  pass(1);
  window.type(tab, 'p');
  await window.see(/Over to Ann/);
  expect(savedTimes()).toEqual([9000, 21_000, undefined]);
});

it('at the prompt, the game goes on after Ctrl-Z with no time lost, and quitting gives none back', async () => {
  const { window, atShell, run, pass, savedTimes } = await openShell();
  run(`${PLAY} --plain`);
  await window.see(/Ann>\s*$/);
  pass(7);
  window.type('qu', ctrlZ);
  await window.see(/Stopped[^]*ready>\s*$/);
  pass(200);
  window.type('fg', enter);
  await window.see(/Ann> qu\s*$/);
  pass(2);
  window.type('it', enter);
  await atShell();
  expect(savedTimes()).toEqual([0, 0, 9000]);

  run('resume --plain');
  await window.see(/Ann>\s*$/);
  expect(window.text).toContain('Scores: Ann 0 (24:51), Bo 0 (25:00)');
  pass(1);
  window.type('pass', enter);
  await window.see(/Bo>\s*$/);
  expect(savedTimes()).toEqual([10_000, 0, undefined]);
});
