import { randomInt } from 'node:crypto';
import { Game } from '@tilerack/scrabble-utils';
import { planBots } from '../../threads/bot-plan.js';
import { createBotTeam } from '../../threads/bot-team.js';
import { countThreads } from '../../threads/engine-threads.js';
import { UserError } from '../../files/errors.js';
import { print, printJson } from '../../terminal/output.js';
import { counted } from '../../terminal/phrases.js';
import { formatTable } from '../../terminal/text-table.js';
import type { CommonOptions } from '../../load/options.js';
import { parsePlayers } from '../../load/players.js';
import { loadRules } from '../../load/rules.js';
import { loadWords } from '../../load/words/load-words.js';
import { runMatch } from './run-match.js';
import { type Tally, WIN_PARTS, winInterval } from './tally.js';

interface SelfplayOptions extends CommonOptions {
  readonly games: number;
  readonly players: string;
}

interface PlayerResult {
  readonly name: string;
  readonly wins: number;
  readonly winInterval: readonly [number, number];
  readonly meanScore: number;
  readonly bingosPerGame: number;
}

/** From this many games on, the engine's word table saves more time than it takes to build. */
const LONG_MATCH = 40;

function resultOf(name: string, tally: Tally, games: number): PlayerResult {
  const wins = tally.winParts / WIN_PARTS;
  return {
    name,
    wins,
    winInterval: winInterval(wins, games),
    meanScore: tally.points / games,
    bingosPerGame: tally.bingos / games,
  };
}

function formatResults(results: readonly PlayerResult[], games: number): string {
  const percent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;
  const heading = ['Player', 'Wins', 'Rate', '95% interval', 'Mean score', 'Bingos a game'];
  const rows = results.map((result) => [
    result.name,
    String(Number(result.wins.toFixed(2))),
    percent(result.wins / games),
    result.winInterval.map(percent).join(' to '),
    result.meanScore.toFixed(1),
    result.bingosPerGame.toFixed(2),
  ]);
  return formatTable([heading, ...rows], 'lrrrrr');
}

/** `scrabble selfplay`. */
export async function selfplay(options: SelfplayOptions): Promise<void> {
  const { games, seed = randomInt(2 ** 32) } = options;
  const seats = parsePlayers(options.players);
  const person = seats.find(({ bot }) => !bot);
  if (person) throw new UserError(`"${person.name}" is not a bot: write, say, bot:expert.`);
  const rules = await loadRules(options);
  const names = seats.map(({ name }) => name);
  const words = await loadWords(options, rules.tileSet);
  // What the referee or the engine would refuse is refused here, before any thread starts.
  new Game({ rules, players: names });
  const plan = await planBots({ seats, words, rules }, options);
  const team = createBotTeam(plan);
  const threads = countThreads(options.threads, games);
  const lexicon = threads > 1 ? words.lexicon.shared() : words.lexicon;
  const table = games >= LONG_MATCH ? team.engines[0]!.speedUp() : undefined;

  const start = performance.now();
  const match = { plan: { ...plan, lexicon }, seed, table };
  const tallies = await runMatch(match, { games, threads, team });
  const seconds = (performance.now() - start) / 1000;
  const players = tallies.map((tally, player) => resultOf(names[player]!, tally, games));
  if (options.json) return printJson({ games, seconds, seed, players });
  print(formatResults(players, games));
  print(
    `${counted(games, 'game')} in ${seconds.toFixed(1)} s on ${counted(threads, 'thread')}: ` +
      `${(games / seconds).toFixed(1)} a second. Seed ${seed}.`,
  );
}
