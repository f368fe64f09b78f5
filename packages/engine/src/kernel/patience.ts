// Patience is how many more idle turns end a game: passes, or under some rules any that score nothing.
import { type RuleSet, type SeatView, stallLength } from '@tilerack/scrabble-utils';

export function patienceOf({ rules, passes, scorelessTurns, tileCounts }: SeatView): number {
  const idle = rules.ending.stall === 'two-passes' ? passes : scorelessTurns;
  return stallLength(rules, tileCounts.length) - idle;
}

/** Whether a turn uses patience up. Any other restores it. */
export function isIdle({ ending }: RuleSet, tilesUsed: number, score: number): boolean {
  return ending.stall === 'two-passes' ? tilesUsed === 0 : score === 0;
}
