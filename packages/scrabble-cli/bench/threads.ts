import { createBot, Engine, solveEndgame } from '@tilerack/engine';
import { cgpOfView, formatCgp } from '@tilerack/notation';
import { Game, TOURNAMENT_RULES } from '@tilerack/scrabble-utils';
import { loadLexicon } from '@tilerack/words-en';
import { type Benchmark, runNode, SCRABBLE } from './measure.js';

const HARD = { count: 6, leastNodes: 200_000, mostNodes: 1_000_000 };

/** From games of best equity, seed after seed, the first endgames that are hard to prove. */
async function hardEndgames(): Promise<string[]> {
  const [words, rules] = [await loadLexicon(), TOURNAMENT_RULES];
  const engine = new Engine({ lexicon: words, rules });
  const bot = createBot('equity', { engine });
  const found: string[] = [];
  for (let seed = 1; found.length < HARD.count; seed++) {
    const game = new Game({ rules, players: ['A', 'B'], words, seed });
    while (!game.position.ending && game.view().bagSize > 0) game.move(bot.chooseMove(game.view()));
    if (game.position.ending) continue;
    const { exact, nodes } = solveEndgame(engine, game.view(), { maxNodes: HARD.mostNodes });
    if (exact && nodes >= HARD.leastNodes) found.push(formatCgp(cgpOfView(game.view())));
  }
  return found;
}

/** The seconds that one thread takes over some batches of positions, and that two do. */
async function timeBatches(batches: readonly string[][]): Promise<[one: number, two: number]> {
  const totals: [number, number] = [0, 0];
  for (const cgps of batches) {
    const answers = new Set<string>();
    for (const threads of [1, 2]) {
      const command = ['endgame', '--batch=-', '--rules=tournament', `--threads=${threads}`];
      const { stdout, milliseconds } = await runNode(
        [SCRABBLE, ...command, '--json'],
        cgps.join('\n'),
      );
      const lines = stdout.trim().split('\n');
      const results = lines.map((line) => JSON.parse(line) as { value: number; exact: boolean });
      answers.add(results.map(({ value, exact }) => `${value} ${exact}`).join());
      totals[threads - 1]! += milliseconds / 1000;
    }
    if (answers.size > 1) throw new Error(`The threads disagree on ${cgps.join(' or ')}.`);
  }
  return totals;
}

export const threads: Benchmark = {
  method:
    'scrabble endgame on the first 6 endgames of self-play that take 200,000 to 1,000,000 positions to prove, with one thread and two in turn, by the wall clock, start-up included.',
  async run(report) {
    const cgps = await hardEndgames();
    const ways = { 'a command each': cgps.map((cgp) => [cgp]), 'one batch': [cgps] };
    for (const [name, batches] of Object.entries(ways)) {
      const [one, two] = await timeBatches(batches);
      const times = `${one.toFixed(1)} s on one thread and ${two.toFixed(1)} s on two`;
      report(name, `${times}, ${(one / two).toFixed(2)} times as fast`);
    }
  },
};
