import { type Engine, type GameTurn, listTurns } from '@tilerack/engine';
import { turnsTaken } from '@tilerack/notation';
import { Game, type WordList } from '@tilerack/scrabble-utils';
import type { AnalyseJob } from './jobs.js';

/** A game's turns, without the passes that stand for an early end: nobody chose those. */
export function turnsToReview(
  { setup, events }: Pick<AnalyseJob, 'setup' | 'events'>,
  words: WordList,
): GameTurn[] {
  const game = new Game({ ...setup, events });
  return listTurns(game, words).slice(0, turnsTaken(game).length);
}

/** Only so many turns jump the queue, since a review that is stopped keeps just those from the start. */
const SUSPECTS = 5;

/** The turns' places in the order to grade them: the first, the plays that gave up most equity, and the rest. */
export function orderByCost(engine: Engine, turns: readonly GameTurn[]): number[] {
  const costs = turns.map(({ view, move, rack, fate }) => {
    if (rack !== 'full' || move.type !== 'play') return 0;
    const made = fate === 'stood' ? engine.evaluate(view, move).equity : 0;
    return engine.moves(view, { top: 1 })[0]!.equity - made;
  });
  const places = [...turns.keys()];
  const suspects = places.toSorted((a, b) => costs[b]! - costs[a]!).slice(0, SUSPECTS);
  return [...new Set([...places.slice(0, 1), ...suspects, ...places])];
}
