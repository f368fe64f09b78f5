/** How long endgames take to solve. Usage: pnpm bench:endgames LIST.txt POSITIONS.jsonl */
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { buildLexicon } from '@tilerack/lexicon';
import { parseCgp, viewOfCgp } from '@tilerack/notation';
import { Engine, solveEndgame } from '../src/index.js';
import { replayedFrom } from '../test/replay-line.js';

const SECONDS_EACH = 60;

function readLines(path: string): string[] {
  return readFileSync(resolve(process.env.INIT_CWD ?? '', path), 'utf8')
    .trim()
    .split(/\r?\n/);
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const [list, positions] = process.argv.slice(2);
if (!list || !positions) {
  console.error('Usage: pnpm bench:endgames LIST.txt POSITIONS.jsonl, a {"cgp", "value"} a line');
  process.exit(2);
}
const lexicon = buildLexicon(readLines(list));
const engine = new Engine({ lexicon });
const runs = readLines(positions).map((text) => {
  const { cgp, value } = JSON.parse(text) as { cgp: string; value: number };
  const view = viewOfCgp(parseCgp(cgp));
  const start = cpuSeconds();
  const result = solveEndgame(engine, view, { seconds: SECONDS_EACH });
  const seconds = cpuSeconds() - start;
  const isRight =
    result.exact && result.value === value && replayedFrom(view, result.line, lexicon) === value;
  if (!isRight) console.error(`Not solved to ${value}: ${cgp}`);
  return { seconds, nodes: result.nodes, isRight };
});

const times = runs.map(({ seconds }) => seconds).sort((a, b) => a - b);
const solved = runs.filter(({ isRight }) => isRight).length;
console.log(`Node ${process.version} on ${cpus()[0]?.model}. CPU time of one cold process, the compiler's
threads included and building the word graph left out.`);
console.table({
  'solved and replayed': `${solved} of ${runs.length}`,
  'total s': times.reduce((sum, time) => sum + time).toFixed(2),
  'median s': times[times.length >> 1]!.toFixed(3),
  'slowest s': times.at(-1)!.toFixed(3),
  positions: runs.reduce((sum, { nodes }) => sum + nodes, 0),
});
if (solved < runs.length) process.exitCode = 1;
