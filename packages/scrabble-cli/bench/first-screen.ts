/** How soon the first screen appears, beside `node -e 0`. Usage: pnpm bench:screen */
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { KEYS, MAIN, PseudoTerminal } from '../scripts/pseudo-terminal.js';

const RUNS = 15;

/** Milliseconds from starting Node to that text on the screen, or else to its end. */
async function time(home: string, args: string[], text?: RegExp): Promise<number> {
  const start = performance.now();
  const window = new PseudoTerminal([process.execPath, ...args], { home });
  await (text ? window.see(text) : window.ended);
  const taken = performance.now() - start;
  window.type(KEYS.ctrlC);
  await window.ended;
  return taken;
}

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1]!;
}

const folder = (): string => mkdtempSync(join(tmpdir(), 'tilerack-bench-'));
const [fresh, used] = [folder(), folder()];
await time(
  used,
  [MAIN, 'play', '--players', 'bot:expert,bot:expert', '--seed', '1'],
  /[ ][12]\d in the bag/,
);
const cases = {
  'node -e 0': () => time(fresh, ['-e', '0']),
  'first screen': () => time(fresh, [MAIN], /Play the computer[^]*Quit/),
  'with an unfinished game': () => time(used, [MAIN], /Go on with your game[^]*Quit/),
};
const times = Object.keys(cases).map((): number[] => []);
for (let run = 0; run < RUNS; run++) {
  for (const [index, measure] of Object.values(cases).entries())
    times[index]!.push(await measure());
}
for (const home of [fresh, used]) rmSync(home, { recursive: true });

console.log(
  `Wall time in an 80x24 pseudo-terminal: the median of ${RUNS} runs of each, taken in turn.`,
);
console.log(`Node ${process.version}, ${cpus()[0]?.model}, load ${loadavg()[0]!.toFixed(1)}.`);
console.table(
  Object.keys(cases).map((name, index) => ({
    case: name,
    ms: Math.round(median(times[index]!)),
    'x node -e 0': Number((median(times[index]!) / median(times[0]!)).toFixed(2)),
  })),
);
