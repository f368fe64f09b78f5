import { warn } from '../../terminal/output.js';
import { openPrompt } from '../../terminal/prompt.js';

/** Reviews a game that has just ended, from its save. */
export async function reviewEndedGame(path: string): Promise<void> {
  const { analyze } = await import('../../commands/analyze/analyze.js');
  await analyze(path, {});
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
