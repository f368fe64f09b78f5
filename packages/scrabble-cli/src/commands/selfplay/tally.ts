import type { Game } from '@tilerack/scrabble-utils';

/** A win in parts, so that a tie of two, three or four shares it in whole numbers. */
export const WIN_PARTS = 12;

/** One player's totals. Being whole numbers, they come out the same in any order of adding. */
export interface Tally {
  winParts: number;
  points: number;
  bingos: number;
}

export function emptyTallies(players: number): Tally[] {
  return Array.from({ length: players }, () => ({ winParts: 0, points: 0, bingos: 0 }));
}

/** Adds a finished game to the tallies of those who sat in its seats. */
export function tallyGame(game: Game, bySeat: readonly Tally[]): void {
  const { winners, scores, events, positions, rules } = game;
  for (const seat of winners) bySeat[seat]!.winParts += WIN_PARTS / winners.length;
  scores.forEach((score, seat) => (bySeat[seat]!.points += score));
  events.forEach((event, at) => {
    if (event.type !== 'play' || events[at + 1]?.type === 'withdrawal') return;
    if (positions[at + 1]!.lastPlay!.placed.length === rules.rackSize)
      bySeat[event.player]!.bingos++;
  });
}

export function addTallies(totals: readonly Tally[], more: readonly Tally[]): void {
  totals.forEach((total, player) => {
    total.winParts += more[player]!.winParts;
    total.points += more[player]!.points;
    total.bingos += more[player]!.bingos;
  });
}

/** Wilson's 95% interval for a win rate, as fractions. */
export function winInterval(wins: number, games: number): [number, number] {
  const z = 1.96;
  const middle = (wins + z ** 2 / 2) / (games + z ** 2);
  const reach = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return [Math.max(0, middle - reach), Math.min(1, middle + reach)];
}
