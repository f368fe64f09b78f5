import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Benchmark, referenceData, runNode, SCRABBLE, scratchPath } from './measure.js';

const GAMES = 30;
const ITERATIONS = process.env.ITERATIONS ?? '10';
const REPORT_USE = `data:text/javascript,process.on('exit',()=>console.error('use',JSON.stringify(process.resourceUsage())))`;

/** Copies of one game, each with a title of its own so that none is found in the cache. */
function folderOf(count: number): string {
  const record = readFileSync(referenceData('gcg/some_isc_game.gcg'), 'utf8');
  const folder = scratchPath(`games-${count}`);
  mkdirSync(folder);
  for (let game = 1; game <= count; game++) {
    writeFileSync(join(folder, `${game}.gcg`), `#title ${game} of ${count}\n${record}`);
  }
  return folder;
}

async function analyze(folder: string): Promise<{ seconds: number; megabytes: number }> {
  const options = ['--json', '--threads', '1', '--iterations', ITERATIONS];
  const { stderr } = await runNode([
    '--import',
    REPORT_USE,
    SCRABBLE,
    'analyze',
    folder,
    ...options,
  ]);
  const use = JSON.parse([...stderr.matchAll(/use (\{.*\})/g)].at(-1)![1]!) as NodeJS.ResourceUsage;
  return { seconds: (use.userCPUTime + use.systemCPUTime) / 1e6, megabytes: use.maxRSS / 1024 };
}

export const tournament: Benchmark = {
  method: `Processor time and peak memory of scrabble analyze on ${GAMES} copies of some_isc_game.gcg against one, on one thread at ${ITERATIONS} iterations (set ITERATIONS for more).`,
  async run(report) {
    const one = await analyze(folderOf(1));
    const show = (label: string, { seconds, megabytes }: typeof one): void =>
      report(
        label,
        `${seconds.toFixed(1)} s (${(seconds / one.seconds).toFixed(1)}×), ${megabytes.toFixed(0)} MB (${(megabytes / one.megabytes).toFixed(2)}×)`,
      );
    show('1 game', one);
    const folder = folderOf(GAMES);
    show(`${GAMES} games`, await analyze(folder));
    show('the same, from the cache', await analyze(folder));
  },
};
