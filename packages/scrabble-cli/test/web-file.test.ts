import { expect, test } from 'vitest';
import { createHome } from './scrabble.js';

const home = createHome();
const GCG = '#player1 Ann Ann\n#player2 Bo Bo\n>Ann: DINNVWY 8D WINDY +32 32\n';

test('web FILE serves the file, and gives the address of its analysis', async () => {
  home.write('game.gcg', GCG);
  const server = home.start('web game.gcg --port 0 --no-open --json');
  try {
    const url = new URL(JSON.parse((await server.next(/.*\n/))[0]).url);
    const { file } = (await (await fetch(new URL('site.json', url))).json()).extras;
    expect([url.hash, file.text]).toEqual([`#/analysis?file=${file.id}`, GCG]);
  } finally {
    server.child.kill();
  }
});

test('web refuses a bad file by its name, and any file for an export', () => {
  home.write('bad.cgp', '15/15 ABC');
  expect(home.run('web bad.cgp --port 0 --no-open').stderr).toMatch(/bad\.cgp.*racks/);
  expect(home.run('web bad.cgp --export site').stderr).toContain('not both');
});
