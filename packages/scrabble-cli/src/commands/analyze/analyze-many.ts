import { basename, dirname, extname, join } from 'node:path';
import { findRecord, type Review, ReviewTally } from '@tilerack/session';
import { formatSummaryPage } from '@tilerack/web';
import { NegativeAnswer, UserError } from '../../files/errors.js';
import { writeInFolder } from '../../files/stored-json.js';
import { writeUserFile } from '../../files/write-file.js';
import { listGameFiles, visitGames } from '../../saves/game-files.js';
import { refuseToReplaceGame } from '../../saves/holds-game.js';
import type { OpenedGame } from '../../saves/open-game.js';
import { print, printJson, warn } from '../../terminal/output.js';
import { counted, listed } from '../../terminal/phrases.js';
import { Reviewer, type ReviewOptions } from '../../ui/review/review-game.js';
import { pageOf } from './page.js';
import { formatSummary, sectionsOf, type SummedGame } from './summary.js';

/** The options of `scrabble analyze`. */
export interface AnalyzeOptions extends ReviewOptions {
  readonly html?: string;
  readonly player?: string;
}

/** A game has about so many turns to share among threads. */
const USUAL_TURNS = 24;

function checkOptions({ turn, html }: AnalyzeOptions): void {
  if (turn !== undefined) throw new UserError('--turn takes one game, and no --player.');
  if (html === '-') throw new UserError('Several games make several pages: give --html a file.');
  if (html !== undefined) refuseToReplaceGame(html);
}

/** Writes a game's page in a folder beside the summary's, and gives its address from there. */
function writeGamePage(html: string, number: number, review: Review, opened: OpenedGame): string {
  const folder = `${basename(html, extname(html))}-games`;
  const path = join(dirname(html), folder, `${number}.html`);
  refuseToReplaceGame(path);
  writeInFolder(path, pageOf(review, opened.game.rules));
  return `${encodeURIComponent(folder)}/${number}.html`;
}

/** `scrabble analyze` of several games. Each review is summed up and let go before the next. */
export async function analyzeMany(
  paths: readonly string[],
  options: AnalyzeOptions,
): Promise<void> {
  checkOptions(options);
  const { html } = options;
  const player = options.player?.trim();
  const files = listGameFiles(paths);
  const reviewer = new Reviewer(options, USUAL_TURNS);
  const tally = new ReviewTally();
  const games: SummedGame[] = [];
  const others = new Set<string>();
  let interrupted = false;

  const add = async (opened: OpenedGame, file: string): Promise<'stop' | undefined> => {
    const seats = opened.game.setup.players.map((name) => ({ name }));
    if (player !== undefined && !findRecord(seats, player)) {
      for (const { name } of seats) others.add(name);
      return void warn(`Left out ${file}: ${player} did not play in it.`);
    }
    const review = await reviewer.review(
      opened,
      `Game ${files.indexOf(file) + 1} of ${files.length}`,
    );
    interrupted = review.interrupted;
    if (interrupted) return 'stop';
    const page = html && writeGamePage(html, games.length + 1, review, opened);
    const { title, result, finished, wordList, players } = review;
    games.push({ game: tally.add(review), file, title, result, finished, wordList, players, page });
    return undefined;
  };
  const skipped = await visitGames(files, options, add).finally(() => reviewer.close());
  if (games.length === 0 && !interrupted) {
    throw new NegativeAnswer(
      `${player} is in none of these games. They have ${listed([...others])}.`,
    );
  }

  const players =
    player === undefined ? tally.players : [findRecord(tally.players, player) ?? []].flat();
  const summary = { games, players, skipped, interrupted };
  if (options.json) printJson(summary);
  else print(formatSummary(summary));
  if (html === undefined) return;
  const title = `Review of ${counted(games.length, 'game')}`;
  writeUserFile(html, formatSummaryPage(title, sectionsOf(summary)));
  warn(`Wrote ${html}, and each game's page in a folder beside it. They need no network.`);
}
