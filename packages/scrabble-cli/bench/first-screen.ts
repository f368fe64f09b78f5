import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KEYS, MAIN, PseudoTerminal } from '../scripts/pseudo-terminal.js';
import { type Benchmark, median } from './measure.js';

const RUNS = 15;

/** Milliseconds from starting Node to that text on the screen, or else to its end. */
async function time(home: string, args: string[], text?: RegExp): Promise<number> {
  const start = performance.now();
  const window = new PseudoTerminal([process.execPath, ...args], { home });
  await (text ? window.see(text).finally(() => window.type(KEYS.ctrlC)) : window.ended);
  const taken = performance.now() - start;
  await window.ended;
  return taken;
}

export const screen: Benchmark = {
  method: `wall time until the first screen is drawn in an 80x24 pseudo-terminal, beside node -e 0 there; the median of ${RUNS} runs of each, taken in turn`,
  async run(report) {
    const folder = (): string => mkdtempSync(join(tmpdir(), 'tilerack-bench-'));
    const [fresh, used] = [folder(), folder()];
    await time(
      used,
      [MAIN, 'play', '--players', 'bot:expert,bot:expert', '--seed', '1'],
      / [12]\d in the bag/,
    );
    const cases = Object.entries({
      'node -e 0': () => time(fresh, ['-e', '0']),
      'first screen': () => time(fresh, [MAIN], /Play the computer[^]*Quit/),
      'with an unfinished game': () => time(used, [MAIN], /Go on with your game[^]*Quit/),
      'and with its scores': () => time(used, [MAIN], /bot:expert \d+/),
    }).map(([label, measure]) => ({ label, measure, times: [] as number[] }));
    for (let run = 0; run < RUNS; run++) {
      for (const { measure, times } of cases) times.push(await measure());
    }
    for (const home of [fresh, used]) rmSync(home, { recursive: true });
    for (const { label, times } of cases) {
      const ratio = median(times) / median(cases[0]!.times);
      report(label, `${Math.round(median(times))} ms, ${ratio.toFixed(2)} x node -e 0`);
    }
  },
};
