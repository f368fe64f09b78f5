// What the referee knows of each rack. In a recorded game that may be little, and what it was
// told earlier may have been a placeholder, so newer facts push older ones out.
import { countOccurrences, type Counts, flattenDict, isSubset } from '@tilerack/dicts-utils';
import { BLANK } from '@tilerack/scoring';
import { listOf, MoveError, tilesPhrase } from './move-error.js';
import { poolOf, type Position, withSeat } from './position.js';
import { areAvailable, copiesOf, countTiles, hasLetters } from './rack.js';

/** Those of the tiles that the counts do not hold. */
function lacking(counts: Readonly<Counts>, tiles: readonly string[]): string[] {
  const left = { ...counts };
  return tiles.filter((tile) => !hasLetters(left, [tile]));
}

function nameTiles(tiles: readonly string[]): string {
  return listOf(tiles.map((tile) => (tile === BLANK ? 'a blank' : tile)));
}

/** Why these tiles cannot be on that rack, if they cannot. */
export function rackFault(
  position: Position,
  player: number,
  tiles: readonly string[],
): MoveError | undefined {
  const { tileCount } = position.seats[player]!;
  if (tiles.length > tileCount) {
    const message = `The rack holds ${tilesPhrase(tileCount)}, not ${tiles.length}.`;
    return new MoveError('too-many-tiles', message, { tiles });
  }
  if (isSubset(countOccurrences(tiles), position.offBoard)) return undefined;
  const surplus = lacking(position.offBoard, tiles);
  const message = `The set has no more of ${nameTiles([...new Set(surplus)])}.`;
  return new MoveError('too-many-tiles', message, { tiles: surplus });
}

/** Takes these tiles as all that is known of a rack, and forgets other racks that contradict it. */
export function knowRack(position: Position, player: number, tiles: readonly string[]): Position {
  let known = withSeat(position, player, { rack: countOccurrences(tiles) });
  for (const [other, { rack }] of position.seats.entries()) {
    if (other === player) continue;
    const pool = poolOf(known);
    if (Object.keys(rack).some((tile) => pool[tile]! < 0)) {
      known = withSeat(known, other, { rack: {} });
    }
  }
  return known;
}

/** Learns that a player holds these tiles, since they use them. Throws if they cannot. */
export function revealTiles(
  position: Position,
  player: number,
  tiles: readonly string[],
): Position {
  const { rack, tileCount } = position.seats[player]!;
  if (areAvailable(tiles, (tile) => copiesOf(tile, rack))) return position;
  const missing = lacking(rack, tiles);
  const revealed = [...flattenDict(rack), ...missing];
  if (countTiles(rack) > 0 && revealed.length > tileCount) {
    const another = missing.some((tile) => Object.hasOwn(rack, tile));
    const message = `The rack ${another ? 'is short of' : 'lacks'} ${nameTiles(missing)}.`;
    throw new MoveError('missing-tiles', message, { tiles: missing });
  }
  const fault = rackFault(position, player, revealed);
  if (fault) throw fault;
  return knowRack(position, player, revealed);
}
