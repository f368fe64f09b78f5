import { listTurns } from '@tilerack/engine';
import { countThreads, shareEngine } from '../../threads/engine-threads.js';
import { loadLeaves } from '../../load/load-leaves.js';
import { wordsToAvoid } from '../../threads/local-computer.js';
import { EXIT, UserError } from '../../files/errors.js';
import { print, printJson, warn } from '../../terminal/output.js';
import { isSameFile } from '../../files/same-file.js';
import { writeUserFile } from '../../files/write-file.js';
import type { CommonOptions } from '../../load/options.js';
import { describeProblems, openGame, sayWhatASaveKeeps } from '../../saves/open-game.js';
import { refuseToReplaceGame } from '../../saves/holds-game.js';
import { listSaves } from '../../saves/save-folder.js';
import { loadSavedWords } from '../../saves/saved-words.js';
import { buildReview } from '../../ui/review/build-review.js';
import { formatReviewPage } from './review-html.js';
import { formatReview } from '../../ui/review/review-text.js';
import { runAnalysis } from '../../ui/review/run-analysis.js';

/** The options of `scrabble analyze`. */
export interface AnalyzeOptions extends CommonOptions {
  readonly html?: string;
  readonly iterations?: number;
  readonly changeWords?: boolean;
}

function checkOutputs(path: string, { html, json }: AnalyzeOptions): void {
  if (html === '-' && json)
    throw new UserError('--json and --html - cannot share standard output.');
  if (html !== undefined && isSameFile(path, html)) {
    throw new UserError(`${html} is the game itself: give the page another name.`);
  }
  if (html !== undefined && html !== '-') refuseToReplaceGame(html);
}

function latestFinished(): string {
  for (const { path, game } of listSaves('all', warn)) if (game.isOver) return path;
  throw new UserError('There is no finished game here: name a saved game or a GCG to analyse.');
}

/** `scrabble analyze`. */
export async function analyze(file: string | undefined, options: AnalyzeOptions): Promise<void> {
  const path = file ?? latestFinished();
  checkOutputs(path, options);
  const { html, iterations, time: seconds, seed } = options;
  const opened = await openGame(path, options);
  const { game } = opened;
  const { rules } = game;
  sayWhatASaveKeeps(opened, { rules: options.rules, tiles: options.language });
  const changeWords = options.changeWords ?? options.words !== undefined;
  const words = await loadSavedWords(opened, { ...options, changeWords });
  const { lexicon } = words;
  const leaves = await loadLeaves(options.leaves, rules.tileSet);
  const { shared } = shareEngine({ lexicon, rules, leaves });
  const turns = listTurns(game, lexicon);
  const avoid = await wordsToAvoid(game, words);
  const threads = countThreads(options.threads, turns.length);
  const done = await runAnalysis(turns, { iterations, seconds, seed, avoid }, { shared, threads });

  const review = buildReview(game, done, lexicon);
  if (options.json) printJson(review);
  else if (html !== '-') print(formatReview(review));
  if (review.interrupted) warn(`Interrupted after ${done.length} of ${turns.length} turns.`);
  if (opened.problems.length > 0) {
    warn([...describeProblems(opened, path), "The review uses the referee's scores."].join('\n'));
    process.exitCode = EXIT.negative;
  }
  if (html === undefined) return;
  writeUserFile(html, formatReviewPage(review, rules));
  if (html !== '-') warn(`Wrote ${html}. It opens in any browser, with no network.`);
}
