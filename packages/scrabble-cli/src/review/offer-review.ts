import { warn } from '../io/output.js';
import { openPrompt } from '../plain/prompt.js';

function commandFor(path: string): string {
  return `scrabble analyze ${/^[\w./:\\-]+$/.test(path) ? path : `"${path}"`}`;
}

/** Reviews a game that has just ended, from its save. */
export async function reviewEndedGame(path: string): Promise<void> {
  const { analyze } = await import('./analyze.js');
  await analyze(path, {});
  warn(`\nFor a page with a board to step through: ${commandFor(path)} --html review.html`);
}

/** Asks a person at a terminal whether to review their game, and tells anyone else how. */
export async function offerReview(path: string): Promise<void> {
  if (process.stdin.isTTY && process.stdout.isTTY) {
    const prompt = openPrompt();
    const answer = await prompt.ask('Analyse the game, to see what was missed? [y/N] ');
    prompt.close();
    if (/^\s*y/i.test(answer ?? '')) return reviewEndedGame(path);
  }
  warn(`To review the game: ${commandFor(path)}`);
}
