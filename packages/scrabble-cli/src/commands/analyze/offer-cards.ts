import type { Review } from '@tilerack/session';
import { warn } from '../../terminal/output.js';
import { asTyped } from '../../terminal/phrases.js';
import type { PlayerOptions } from '../../ui/review/review-games.js';

type Misses = Pick<Review['players'][number], 'missedBingos' | 'unknownWords'>;

/** With more files than this, the command would be too long to read. */
const MOST_NAMED = 4;

/** Gives the command that turns a review into study, if its players have anything to learn. */
export function offerCards(
  players: readonly Misses[],
  paths: readonly string[],
  { player, iterations }: PlayerOptions,
): void {
  if (!players.some((each) => each.missedBingos > 0 || each.unknownWords.length > 0)) return;
  const files = paths.length > MOST_NAMED ? 'FILE…' : paths.map(asTyped).join(' ');
  const command = `scrabble study game ${files} --player ${player ? asTyped(player) : 'NAME'}`;
  // With the same options, the review comes from the cache.
  const effort = iterations ? ` --iterations ${iterations}` : '';
  warn(`To make cards of the missed bingos and phonies: ${command}${effort}`);
}
