import type { Grid } from './grid.js';
import { follow, isLetter, Letters, Node, Tile, twinOf } from './layouts.js';

/**
 * Makes the function that brings an empty cell up to date. It reads the tiles beside the cell in
 * its lane: they are the cross word of its twin.
 */
export function createCellRefresher(grid: Grid): (cell: number) => void {
  const { nodes, root, letters, points, wordMultipliers, letterMultipliers } = grid;
  const { crossLow, crossHigh, crossBase, crossFactor, joins } = grid;
  return (cell) => {
    if (letters[cell] !== Tile.None) return;
    let sum = 0;
    let multiplier = wordMultipliers[cell]!;
    let first = cell;
    let last = cell;
    while (isLetter(letters[first - 1]!)) first--;
    while (isLetter(letters[last + 1]!)) last++;
    const twin = twinOf(cell);
    if (first === last) {
      crossLow[twin] = Letters.AnyLow;
      crossHigh[twin] = joins[cell] = Letters.Any;
      crossBase[twin] = crossFactor[twin] = 0;
      return;
    }
    for (let at = first; at <= last; at++) {
      if (at === cell) continue;
      sum += points[at]!;
      multiplier *= wordMultipliers[at]!;
    }
    crossBase[twin] = sum * multiplier;
    crossFactor[twin] = letterMultipliers[cell]! * multiplier;

    // Read backwards from the last tile. With none after the cell, turn and read forwards.
    let parent = root;
    if (last > cell) {
      for (let at = last; at > cell; at--) parent = follow(nodes, parent, letters[at]!);
    } else {
      for (let at = cell - 1; at >= first; at--) parent = follow(nodes, parent, letters[at]!);
      parent = follow(nodes, parent, 0);
      first = cell;
    }
    let low = 0;
    let high = 0;
    let joining = 0;
    for (let index = parent & Node.ChildMask; index !== 0; index++) {
      const sibling = nodes[index]!;
      const letter = sibling >>> Node.TileShift;
      let node = letter === 0 ? 0 : sibling;
      for (let at = cell - 1; at >= first && node !== 0; at--)
        node = follow(nodes, node, letters[at]!);
      if (node !== 0) joining |= 1 << letter;
      if (node & Node.Accepts) {
        if (letter < 32) low |= 1 << letter;
        else high |= 1 << letter;
      }
      if (sibling & Node.LastSibling) break;
    }
    crossLow[twin] = low;
    crossHigh[twin] = high;
    joins[cell] = joining;
  };
}
