import { listTurns } from '@tilerack/engine';
import { countThreads, shareEngine } from '../computer/engine-threads.js';
import { loadLeaves } from '../computer/load-leaves.js';
import { wordsToAvoid } from '../computer/local-computer.js';
import { EXIT, UserError } from '../io/errors.js';
import { print, printJson, warn } from '../io/output.js';
import { isSameFile } from '../io/same-file.js';
import { writeUserFile } from '../io/write-file.js';
import type { CommonOptions } from '../options/common.js';
import { describeProblems, openGame, sayWhatASaveKeeps } from '../records/open-game.js';
import { refuseToReplaceGame } from '../saves/holds-game.js';
import { listSaves } from '../saves/save-folder.js';
import { loadSavedWords } from '../saves/saved-words.js';
import { buildReview } from './build-review.js';
import { formatReviewPage } from './review-html.js';
import { formatReview } from './review-text.js';
import { runAnalysis } from './run-analysis.js';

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
