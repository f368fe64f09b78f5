import { randomInt } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import { Game } from '@tilerack/scrabble-utils';
import type { MatchTotals } from '@tilerack/session';
import { UserError } from '../../files/errors.js';
import { leavesBySeat } from '../../load/leave-options.js';
import type { CommonOptions } from '../../load/options.js';
import { parsePlayers } from '../../load/players.js';
import { loadRules } from '../../load/rules.js';
import { loadWords } from '../../load/words/load-words.js';
import { print, printJson } from '../../terminal/output.js';
import { counted, percent } from '../../terminal/phrases.js';
import { withProgress } from '../../terminal/progress.js';
import { formatTable } from '../../terminal/text-table.js';
import { prepareSeats } from '../../threads/open-computer.js';
import { computerOnThreads, countThreads, runAndClose } from '../../threads/start-computer.js';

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

/** Wilson's 95% interval for a win rate, as fractions. */
export function winInterval(wins: number, games: number): [number, number] {
  const z = 1.96;
  const middle = (wins + z ** 2 / 2) / (games + z ** 2);
  const reach = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return [Math.max(0, middle - reach), Math.min(1, middle + reach)];
}

function resultOf(
  name: string,
  { wins, points, bingos }: MatchTotals,
  games: number,
): PlayerResult {
  return {
    name,
    wins,
    winInterval: winInterval(wins, games),
    meanScore: points / games,
    bingosPerGame: bingos / games,
  };
}

function formatResults(results: readonly PlayerResult[], games: number): string {
  const heading = ['Player', 'Wins', 'Rate', '95% interval', 'Mean score', 'Bingos a game'];
  const rows = results.map((result) => [
    result.name,
    String(Number(result.wins.toFixed(2))),
    `${percent(result.wins / games)}%`,
    result.winInterval.map((bound) => `${percent(bound)}%`).join(' to '),
    result.meanScore.toFixed(1),
    result.bingosPerGame.toFixed(2),
  ]);
  return formatTable([heading, ...rows], 'lrrrrr');
}

/**
 * A game's objects die young, and V8 would grow its heap by some 40 MB a thread for no gain. This
 * waits for the first game, because a tight heap slows the building of the word table.
 */
function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=10');
  // So little survives that waking other threads to sweep it costs more than they save.
  setFlagsFromString('--no-parallel-scavenge');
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
  const setup = { rules };
  const files = leavesBySeat(options.leaves, seats.length);
  const bots = seats.map(({ bot }, seat) => ({
    level: bot!.level,
    leaves: bot!.leaves ?? files[seat],
  }));
  const { supplies, computer: inPlace } = await prepareSeats(setup, bots, words);

  const threads = countThreads(options.threads, games);
  const job = { setup, levels: bots.map(({ level }) => level), games, seed, seconds: options.time };
  const { seconds, players: totals } = await runAndClose(
    threads > 1 ? computerOnThreads(supplies, threads) : inPlace,
    (computer) =>
      withProgress('Playing', (progress) =>
        computer.match(job, {
          onProgress: ({ done }) => {
            if (done === 1) keepHeapSmall();
            progress.update(done / games, `${done} of ${games} games`);
          },
        }),
      ),
  );
  const players = totals.map((total, player) => resultOf(names[player]!, total, games));
  if (options.json) return printJson({ games, seconds, seed, players });
  print(formatResults(players, games));
  print(
    `${counted(games, 'game')} in ${seconds.toFixed(1)} s on ${counted(threads, 'thread')}: ` +
      `${(games / seconds).toFixed(1)} a second. Seed ${seed}.`,
  );
}
