// Patience is how many more idle turns end a game: passes, or under some rules any that score nothing.
import { idleTurnsLeft, type RuleSet, type SeatView } from '@tilerack/scrabble-utils';

export function patienceOf(view: SeatView): number {
  return idleTurnsLeft(view, view.rules, view.tileCounts.length);
}

/** Whether a turn uses patience up. Any other restores it. */
export function isIdle({ ending }: RuleSet, tilesUsed: number, score: number): boolean {
  return ending.stall === 'two-passes' ? tilesUsed === 0 : score === 0;
}
