// The tiles that a play challenged off showed to the table, for as long as they must still be held.
import type { Counts } from '@tilerack/dicts-utils';
import type { Seat } from './position.js';
import { hasLetters } from './rack.js';

function without(tiles: readonly string[], gone: readonly string[]): string[] {
  const left = [...tiles];
  for (const tile of gone) if (left.includes(tile)) left.splice(left.indexOf(tile), 1);
  return left;
}

/** After a play of these tiles comes off. */
export function shownAfterWithdrawal({ shown = [] }: Seat, used: readonly string[]): Seat['shown'] {
  return Object.freeze([...used, ...without(shown, used)]);
}

/** After a play of these tiles. */
export function shownAfterPlay(shown: readonly string[], used: readonly string[]): Seat['shown'] {
  return Object.freeze(without(shown, used));
}

/** The others see only how many tiles go back, so any shown tile may have, but for further copies. */
export function shownAfterExchange(shown: readonly string[], size: number): Seat['shown'] {
  const copiesBefore = (at: number): number =>
    shown.slice(0, at).filter((tile) => tile === shown[at]).length;
  return Object.freeze(shown.filter((_, at) => copiesBefore(at) >= size));
}

/** What the first of these seats knows of each. A record can contradict itself, so only unseen tiles count. */
export function shownTo(seats: readonly Seat[], unseen: Readonly<Counts>): string[][] {
  const left = { ...unseen };
  return seats.map(({ shown = [], tileCount }, index) =>
    index === 0 ? [] : shown.slice(0, tileCount).filter((tile) => hasLetters(left, [tile])),
  );
}
