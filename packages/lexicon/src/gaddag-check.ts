import {
  dawgRoot,
  gaddagRoot,
  KWG_ACCEPTS,
  KWG_CHILD_MASK,
  KWG_LAST_SIBLING,
  KWG_SEPARATOR,
  KWG_TILE_SHIFT,
} from './node-layout.js';

/** An odd number for each tile, so that no product of them is 0. */
function weightOf(tile: number): number {
  return tile === KWG_SEPARATOR ? 1 : Math.imul(tile * tile + tile * 64, 0x3c6ef372) | 1;
}

/**
 * Whether two sound graphs hold the same words, as far as a checksum can tell.
 *
 * Weigh a path by the product of its tiles' weights, which ignores their order. A word of n tiles has
 * n GADDAG paths, so the GADDAG weighs as much as the DAWG with each word counted once per tile.
 */
export function gaddagMatchesDawg(nodes: Uint32Array): boolean {
  const weights = new Int32Array(nodes.length);
  const weightsPerTile = new Int32Array(nodes.length);
  const WEIGHED = 1;
  const WEIGHED_PER_TILE = 2;
  const done = new Uint8Array(nodes.length);
  done[0] = WEIGHED | WEIGHED_PER_TILE;

  const weighFrom = (node: number): number =>
    (node & KWG_ACCEPTS ? 1 : 0) + weigh(node & KWG_CHILD_MASK);

  const weigh = (first: number): number => {
    if (done[first]! & WEIGHED) return weights[first]!;
    let sum = 0;
    for (let at = first, node = 0; !(node & KWG_LAST_SIBLING); at++) {
      node = nodes[at]!;
      sum = (sum + Math.imul(weightOf(node >>> KWG_TILE_SHIFT), weighFrom(node))) | 0;
    }
    done[first]! |= WEIGHED;
    return (weights[first] = sum);
  };

  const weighPerTile = (first: number): number => {
    if (done[first]! & WEIGHED_PER_TILE) return weightsPerTile[first]!;
    let sum = 0;
    for (let at = first, node = 0; !(node & KWG_LAST_SIBLING); at++) {
      node = nodes[at]!;
      const below = weighFrom(node) + weighPerTile(node & KWG_CHILD_MASK);
      sum = (sum + Math.imul(weightOf(node >>> KWG_TILE_SHIFT), below)) | 0;
    }
    done[first]! |= WEIGHED_PER_TILE;
    return (weightsPerTile[first] = sum);
  };

  return weigh(gaddagRoot(nodes)) === weighPerTile(dawgRoot(nodes));
}
