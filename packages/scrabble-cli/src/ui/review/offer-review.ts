import { isFriendlyGame } from '@tilerack/session';
import type { LoadedGame } from '../../saves/saved-seats.js';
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

async function agrees(question: string): Promise<boolean> {
  const prompt = openPrompt();
  const answer = await prompt.ask(`${question} [y/N] `);
  prompt.close();
  return /^\s*y/i.test(answer ?? '');
}

/** Asks whether to review a game that has just ended, if there is a person to ask. */
export async function offerReview(path: string, ended: LoadedGame): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return;
  const isFriendly = isFriendlyGame(ended.save) && ended.save.game.setup.racks === 'dealt';
  if (isFriendly) {
    if (!(await agrees('Look back at your best plays?'))) return;
    const { formatFriendlyReview, reviewKindly } = await import('./friendly-review.js');
    print(formatFriendlyReview(await reviewKindly(ended), ended));
  }
  if (await agrees(isFriendly ? 'See the full review, move by move?' : 'Analyse the game now?'))
    await reviewEndedGame(path);
}
