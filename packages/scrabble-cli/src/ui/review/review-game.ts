import { buildReview, type Review } from '@tilerack/session';
import { loadLeaves } from '../../load/load-leaves.js';
import type { CommonOptions } from '../../load/options.js';
import type { OpenedGame } from '../../saves/open-game.js';
import { loadSavedWords, type SavedWordsOptions } from '../../saves/saved-words.js';
import { warn } from '../../terminal/output.js';
import { withProgress } from '../../terminal/progress.js';
import { cancelOnCtrlC } from '../../terminal/until-interrupted.js';
import { computerOnThreads, countThreads, runAndClose } from '../../threads/start-computer.js';

/** How to review a game. */
export interface ReviewOptions extends CommonOptions, SavedWordsOptions {
  readonly iterations?: number;
}

/** Analyses a game on worker threads, showing its progress. Ctrl-C cuts the review short. */
export async function reviewGame(opened: OpenedGame, options: ReviewOptions): Promise<Review> {
  const { game } = opened;
  const { iterations, time: seconds, seed } = options;
  const changeWords = options.changeWords ?? options.words !== undefined;
  const words = await loadSavedWords(opened, { ...options, changeWords });
  const { lexicon } = words;
  const leaves = [await loadLeaves(options.leaves, game.rules.tileSet)];
  const { turns } = game.position;
  const job = { setup: game.setup, events: game.events, iterations, seconds, seed };
  const { result } = await runAndClose(
    computerOnThreads(
      { lexicon, leaves, slurs: await words.slurs() },
      countThreads(options.threads, turns),
    ),
    (computer) =>
      withProgress('Analysing', (progress) =>
        cancelOnCtrlC((signal) =>
          computer.analyse(job, {
            signal,
            onProgress: ({ done }) => progress.update(done / turns, `${done} of ${turns} turns`),
          }),
        ),
      ),
  );
  const review = buildReview(game, result, lexicon);
  if (review.interrupted) warn(`Interrupted after ${review.turns.length} of ${turns} turns.`);
  return review;
}
