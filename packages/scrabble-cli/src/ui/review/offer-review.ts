import { print, warn } from '../../terminal/output.js';
import { openPrompt } from '../../terminal/prompt.js';

/** Reviews a game that has just ended, from its save. */
export async function reviewEndedGame(path: string): Promise<void> {
  const [{ openGame }, { reviewGame }, { formatReview }] = await Promise.all([
    import('../../saves/open-game.js'),
    import('./review-game.js'),
    import('./review-text.js'),
  ]);
  print(formatReview(await reviewGame(await openGame(path, {}), {})));
  warn('\nFor a page with a board to step through: scrabble analyze --html review.html');
}

/** Asks whether to review a game that has just ended, if there is a person to ask. */
export async function offerReview(path: string): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return;
  const prompt = openPrompt();
  const answer = await prompt.ask('Analyse the game now? [y/N] ');
  prompt.close();
  if (/^\s*y/i.test(answer ?? '')) await reviewEndedGame(path);
}
