import { LEXICON_LIMITS } from './limits.js';
import { KWG_ACCEPTS, KWG_CHILD_MASK, KWG_LAST_SIBLING, KWG_TILE_SHIFT } from './node-layout.js';

/** A GADDAG path is a word and the separator. */
const MAX_PATH = LEXICON_LIMITS.wordLength + 1;
const BEING_VISITED = 0xff;

/** The lowest and highest tiles met, and the longest path. */
export interface GraphShape {
  lowestTile: number;
  highestTile: number;
  longestPath: number;
}

/**
 * Checks everything that can be reached from `root`, so that walks of it need no checks of their own.
 * Calls `refuse` with the first fault.
 */
export function checkGraph(
  nodes: Uint32Array,
  root: number,
  refuse: (fault: string) => never,
): GraphShape {
  const shape = { lowestTile: Infinity, highestTile: 0, longestPath: 0 };
  /** By a list's first index: its longest path, once known. */
  const heights = new Uint8Array(nodes.length);

  const visit = (first: number, depth: number): number => {
    if (first === 0) return 0;
    if (first >= nodes.length) refuse('it points beyond its end, so it may have been cut short');
    const known = heights[first]!;
    if (known === BEING_VISITED) refuse(`it has a cycle at node ${first}`);
    if (depth + (known || 1) > MAX_PATH) refuse('it has a path longer than any word may be');
    if (known !== 0) return known;

    heights[first] = BEING_VISITED;
    let height = 0;
    let previous = -1;
    for (let at = first, node = 0; !(node & KWG_LAST_SIBLING); at++) {
      if (at === nodes.length) refuse('it has been cut short');
      node = nodes[at]!;
      const tile = node >>> KWG_TILE_SHIFT;
      if (tile <= previous) refuse(`its tiles are out of order at node ${at}`);
      if (!(node & (KWG_ACCEPTS | KWG_CHILD_MASK))) refuse(`node ${at} leads to no word`);
      if (tile < shape.lowestTile) shape.lowestTile = tile;
      if (tile > shape.highestTile) shape.highestTile = tile;
      previous = tile;
      height = Math.max(height, visit(node & KWG_CHILD_MASK, depth + 1));
    }
    return (heights[first] = height + 1);
  };
  shape.longestPath = visit(root, 0);
  return shape;
}
