import type { Game, GameEvent } from '@tilerack/scrabble-utils';

/** The referee takes events back only a move at a time, so the rest are given to it again. */
function rewrite(game: Game, events: readonly GameEvent[]): void {
  const before = [...game.events];
  let wanted: readonly GameEvent[] = before;
  try {
    while (game.events.some((event, at) => event !== events[at])) game.undo();
    wanted = events;
  } finally {
    for (const event of wanted.slice(game.events.length)) game.apply(event);
  }
}

/** Sets what a player of a finished game loses for overtime, in place of any earlier figure. */
export function setOvertime(game: Game, player: number, points: number): void {
  const events = game.events.filter(
    (event) => event.type !== 'overtime' || event.player !== player,
  );
  // A GCG leaves out an implied count of the racks, so no later line's total may include it.
  const implied = events.findIndex((event) => 'implied' in event);
  const penalty: GameEvent = { type: 'overtime', player, score: -points };
  if (points > 0) events.splice(implied < 0 ? events.length : implied, 0, penalty);
  rewrite(game, events);
}
