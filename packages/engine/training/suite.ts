// Compares masters by the chance of winning that their moves keep, over a seeded suite of positions.
//
//   pnpm suite [--games N] [--phases 7-13,3-6] [--file FILE] PATH/dist/index.js[@SECONDS]...
//
// Each is compared with the first. Choices and values are added to the file, and never made twice,
// so give a build that has changed a new path, and start a new file after any training.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { type Move, TOURNAMENT_RULES } from '@tilerack/scrabble-utils';
import { loadLexicon } from '@tilerack/words-en';
import type * as Build from '../src/index.js';
import { Engine } from '../src/engine.js';
import { Mean } from '../src/racing/tally.js';
import { type Phase, PHASES, type SuitePosition, suitePositions } from './suite-positions.js';
import { valueMoves } from './suite-values.js';
import { processorMilliseconds } from './report.js';

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '1000' },
    phases: { type: 'string', default: PHASES.map(({ name }) => name).join() },
    file: { type: 'string', default: 'node_modules/.cache/suite.jsonl' },
  },
});
const games = Number(options.games);
const wanted = options.phases.split(',');
const phases = PHASES.filter(({ name }) => wanted.includes(name));
if (names.length < 2) throw new Error('Name two masters or more.');
if (phases.length < wanted.length)
  throw new Error(`The phases are ${PHASES.map(({ name }) => name).join()}.`);
const lines = existsSync(options.file) ? readFileSync(options.file, 'utf8').split('\n') : [];
const known = new Map(lines.filter(Boolean).map((line) => JSON.parse(line) as [string, unknown]));

function note(key: string, value: unknown): void {
  known.set(key, value);
  appendFileSync(options.file, `${JSON.stringify([key, value])}\n`);
}

const setup = { lexicon: await loadLexicon(), rules: TOURNAMENT_RULES };
const engine = new Engine(setup);
engine.speedUp();

async function openMaster(name: string): Promise<(position: SuitePosition) => Move> {
  const [path, seconds = '0.1'] = name.split(/@(?=[\d.]+$)/);
  const build = (await import(pathToFileURL(path!).href)) as typeof Build;
  const limits = { seconds: Number(seconds), now: processorMilliseconds };
  const master = build.createBot('master', { engine: new build.Engine(setup), ...limits });
  return ({ id, view }) => {
    if (!known.has(`${id} ${name}`)) note(`${id} ${name}`, master.chooseMove(view));
    return known.get(`${id} ${name}`) as Move;
  };
}

/** Each move's chance less the first's. Where they all agree, nothing needs valuing. */
function gainsOf(position: SuitePosition, moves: readonly Move[]): number[] {
  const keys = moves.map((move) => `${position.id} ${JSON.stringify(move)}`);
  if (new Set(keys).size === 1) return keys.map(() => 0);
  const fresh = [...new Set(keys)].filter((key) => !known.has(key));
  const unvalued = fresh.map((key) => moves[keys.indexOf(key)]!);
  if (fresh.length > 0)
    valueMoves(engine, position, unvalued).forEach((value, at) => note(fresh[at]!, value));
  const values = keys.map((key) => known.get(key) as number);
  return values.map((value) => value - values[0]!);
}

const masters = await Promise.all(names.map(openMaster));
const gains = new Map<Phase, Mean[]>(phases.map((phase) => [phase, names.map(() => new Mean())]));
for (const position of suitePositions(engine, games)) {
  const means = gains.get(position.phase);
  if (!means) continue;
  const moves = masters.map((choose) => choose(position));
  gainsOf(position, moves).forEach((gain, at) => means[at]!.add(gain));
}

console.log('Points of win rate gained over the first, for one player in a game (95% intervals)');
for (const [phase, means] of gains) {
  const { count } = means[0]!;
  const scale = (100 * count * phase.every) / games / 2;
  const figures = means
    .slice(1)
    .map(
      ({ value, standardError }) =>
        `${(scale * value).toFixed(2)} ±${(1.96 * scale * standardError).toFixed(2)}`,
    );
  console.log(`Bag ${phase.name}, ${count} positions: ${figures.join(', ')}`);
}
