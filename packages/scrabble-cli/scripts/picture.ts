/** Plays the built command in a pseudo-terminal, and draws docs/game.svg. Usage: npm run picture */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KEYS, openScrabble } from './pseudo-terminal.js';
import { DARK, screenToSvg } from './screen-svg.js';

const PICTURE = new URL('../../../docs/game.svg', import.meta.url);
const TURNS = 5;

const home = mkdtempSync(join(tmpdir(), 'tilerack-picture-'));
const window = openScrabble(['play', '--players', 'Ann,bot:club', '--seed', '12'], { home });

/** Types the move that the hints lead to, without playing it. */
async function typeBestMove(): Promise<void> {
  await window.see(/Your turn/);
  window.type('!!!');
  const [, square, word] = await window.see(/Best moves[^]*▸ (\w+) (\w+)/);
  // The hint has put the cursor on the word's first square.
  window.type(KEYS.escape, word!);
  await window.see(new RegExp(`✓ ${square} ${word}`, 'i'));
}

try {
  for (let turn = 0; turn < TURNS; turn++) {
    await typeBestMove();
    window.type(KEYS.enter);
  }
  await typeBestMove();
  writeFileSync(PICTURE, screenToSvg(window.screen, DARK));
} finally {
  window.signal('SIGTERM');
  await window.ended;
  rmSync(home, { recursive: true });
}
