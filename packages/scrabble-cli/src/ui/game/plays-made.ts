import type { Game, LastPlay } from '@tilerack/scrabble-utils';

/** The plays of a game in order, without those that were challenged off. */
export function playsMade({ events, positions }: Game): LastPlay[] {
  const plays: LastPlay[] = [];
  events.forEach((event, at) => {
    // Where a play with an unknown word stays on the board, only the event says that it scored 0.
    if (event.type === 'play') plays.push({ ...positions[at + 1]!.lastPlay!, score: event.score });
    else if (event.type === 'withdrawal') plays.pop();
  });
  return plays;
}
