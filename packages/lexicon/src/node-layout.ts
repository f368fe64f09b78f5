/** Bits 24–31 of a node hold its tile: `node >>> KWG_TILE_SHIFT`. */
export const KWG_TILE_SHIFT = 24;
/** Set on a node where a word ends. */
export const KWG_ACCEPTS = 0x800000;
/** Set on the last of a run of siblings. */
export const KWG_LAST_SIBLING = 0x400000;
/** Bits 0–21 of a node hold the index of its first child, or 0 if it has none. */
export const KWG_CHILD_MASK = 0x3fffff;
/** The tile that turns a GADDAG path from leftwards to rightwards. */
export const KWG_SEPARATOR = 0;
/** The node whose child is the DAWG's root. */
export const KWG_DAWG_NODE = 0;
/** The node whose child is the GADDAG's root. */
export const KWG_GADDAG_NODE = 1;

/** The highest tile that a node can hold. */
export const MAX_TILE = 0xff;

/** The index of the DAWG's first node, or 0 if it holds no words. */
export function dawgRoot(nodes: Uint32Array): number {
  return nodes[KWG_DAWG_NODE]! & KWG_CHILD_MASK;
}

/** The index of the GADDAG's first node, or 0 if there is none. */
export function gaddagRoot(nodes: Uint32Array): number {
  const node = nodes[KWG_GADDAG_NODE] ?? 0;
  // Without a GADDAG, some programs put the DAWG's own nodes here.
  return node >>> KWG_TILE_SHIFT === 0 ? node & KWG_CHILD_MASK : 0;
}

/** The node that holds a tile among the siblings that start at `first`, or 0. */
export function findSibling(nodes: Uint32Array, first: number, tile: number): number {
  if (first === 0) return 0;
  for (let at = first; ; at++) {
    const node = nodes[at]!;
    if (node >>> KWG_TILE_SHIFT === tile) return node;
    if (node & KWG_LAST_SIBLING) return 0;
  }
}
