import { flattenDict } from '@tilerack/dicts-utils';
import { formatCgp } from '@tilerack/notation';
import { ENGLISH_TILES, sortTiles } from '@tilerack/scoring';
import { type Game, isTurn, type Position } from '@tilerack/scrabble-utils';

/**
 * For 0 turns, 1 turn and so on, how many events that is. A turn takes in what follows it, such as
 * a challenge, notes and the next player's rack, so `game.positions[ends[n]]` is what turn n + 1 faced.
 */
export function turnEnds({ events }: Game): number[] {
  return [...events.flatMap((event, index) => (isTurn(event) ? index : [])), events.length];
}

/** A position of a game as a CGP, with the racks as far as they are known. */
export function cgpOf({ rules }: Game, position: Position): string {
  const { seats, onTurn, board, scorelessTurns } = position;
  const { layout, tileSet } = rules;
  const inOrder = [...seats.slice(onTurn), ...seats.slice(0, onTurn)];
  return formatCgp({
    board,
    racks: inOrder.map(({ rack }) => sortTiles(flattenDict(rack), tileSet)),
    scores: inOrder.map(({ score }) => score),
    scorelessTurns,
    operations: {
      ...(tileSet.name === ENGLISH_TILES.name ? {} : { ld: tileSet.name }),
      ...(layout.name === 'standard15' ? {} : { bdn: layout.name }),
    },
  });
}
