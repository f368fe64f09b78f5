import { ValueError } from '@tilerack/board-utils';
import { quoted } from '../arguments.js';
import { HEAD_STARTS, SCALES } from './win-curves.js';

/**
 * The chance, from 0 to 1, that the player on turn wins a two-player game, a tie counting half.
 * It is a logistic curve for each number of unseen tiles, fitted on the expert's self-play.
 *
 * @param spread - That player's score less the other's.
 * @param unseen - The tiles in the bag and on the other rack.
 * @category Simulation
 * @example
 * ```ts
 * winChance(0, 93) > 0.5; // => true
 * winChance(60, 15) > winChance(60, 80); // => true
 * ```
 */
export function winChance(spread: number, unseen: number): number {
  if (typeof spread !== 'number' || Number.isNaN(spread) || !(unseen >= 0)) {
    throw new ValueError(
      `A win chance needs a spread and a number of unseen tiles, not ${quoted(spread)} and ${quoted(unseen)}.`,
    );
  }
  if (unseen < 1) return (Math.sign(spread) + 1) / 2;
  const index = Math.min(Math.round(unseen), SCALES.length) - 1;
  // With a larger set than was fitted, luck grows as the root of the tiles to come.
  const scale = SCALES[index]! * Math.sqrt(Math.max(1, unseen / SCALES.length));
  return 1 / (1 + Math.exp(-(spread + HEAD_STARTS[index]!) / scale));
}
