import { createBot, type Engine, type RankedMove } from '@tilerack/engine';
import { flattenDict } from '@tilerack/dicts-utils';
import { sortTiles } from '@tilerack/scoring';
import type { SeatView, WordList } from '@tilerack/scrabble-utils';

/**
 * A seat's best moves. Exchanges are left out once a bot would give them up, because under the box
 * rules a player who followed that advice on a closed board would never finish.
 */
export function findHints(
  engine: Engine,
  view: SeatView,
  { top, avoid }: { top: number; avoid: WordList },
): RankedMove[] {
  const best = engine.moves(view, { top, avoid });
  if (best[0]?.move.type !== 'exchange') return best;
  const expert = createBot('expert', { engine, avoid });
  if (expert.chooseMove({ ...view, canChallenge: false }).type === 'exchange') return best;
  const plays = engine.moves(view, { avoid }).filter(({ move }) => move.type === 'play');
  if (plays.length > 0) return plays.slice(0, top);
  const leave = sortTiles(flattenDict(view.rack), view.rules.tileSet);
  return [{ move: { type: 'pass' }, score: 0, leave, equity: 0, words: [] }];
}
