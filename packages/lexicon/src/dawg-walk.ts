import {
  dawgRoot,
  KWG_ACCEPTS,
  KWG_CHILD_MASK,
  KWG_LAST_SIBLING,
  KWG_TILE_SHIFT,
} from './node-layout.js';

/** Each path from the siblings at `first` that ends a word, in order, as tiles. The one array is reused. */
export function* dawgPaths(
  nodes: Uint32Array,
  first = dawgRoot(nodes),
): Generator<readonly number[], void> {
  const tiles: number[] = [];
  /** For each tile of the path, its next sibling's index, or 0. */
  const siblings: number[] = [];
  let at = first;
  while (at !== 0) {
    const node = nodes[at]!;
    tiles.push(node >>> KWG_TILE_SHIFT);
    siblings.push(node & KWG_LAST_SIBLING ? 0 : at + 1);
    if (node & KWG_ACCEPTS) yield tiles;
    at = node & KWG_CHILD_MASK;
    while (at === 0 && tiles.pop() !== undefined) at = siblings.pop()!;
  }
}

/** How many paths {@link dawgPaths} would give, found without walking each. */
export function countDawgPaths(nodes: Uint32Array): number {
  const known = new Float64Array(nodes.length);
  const countList = (first: number): number => {
    if (first === 0 || known[first] !== 0) return known[first]!;
    let count = 0;
    for (let at = first, node = 0; !(node & KWG_LAST_SIBLING); at++) {
      node = nodes[at]!;
      count += (node & KWG_ACCEPTS ? 1 : 0) + countList(node & KWG_CHILD_MASK);
    }
    return (known[first] = count);
  };
  return countList(dawgRoot(nodes));
}
