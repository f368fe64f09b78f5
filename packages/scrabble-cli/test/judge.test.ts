import { expect, it } from 'vitest';
import { KEYS, openScrabble } from '../scripts/pseudo-terminal.js';
import { createHome } from './scrabble.js';

const home = createHome();

it('the verdict on a play is the same whichever word is at fault', () => {
  const [first, second] = ['judge zzx qi', 'judge qi,zzy'].map((line) => home.run(line));
  expect(first).toEqual(second);
  expect(first).toMatchObject({ status: 1, stdout: expect.stringContaining('NOT VALID') });
  expect(home.run('judge qi zen --json')).toMatchObject({ status: 0, stdout: '{"valid":true}\n' });
});

it('a pipe gives a play a line, and house words count', () => {
  const house = home.write('house.txt', 'zzx\n-qi');
  const { stdout } = home.run(`judge --json --house-words ${house}`, 'zen zzx\n\nzen qi\n');
  expect(stdout).toBe('{"valid":true}\n{"valid":false}\n');
});

it("the club's screen judges play after play, and forgets each", async () => {
  const window = openScrabble(['judge'], { home: home.path('') });
  try {
    await window.see(/Type every word/);
    window.type('qi zzx', KEYS.enter);
    await window.see(/NO: the play is NOT VALID\s+QI, ZZX/);
    window.type('zen', KEYS.tab);
    await window.see(/YES: the play is VALID\s+ZEN/);
    window.type(KEYS.enter);
    await window.see(/Type every word/);
    expect(window.text).not.toContain('ZEN');
  } finally {
    window.signal('SIGKILL');
  }
});
