import { alphabetOf } from './alphabet.js';
import type { LexiconParts } from './lexicon.js';
import {
  dawgRoot,
  findSibling,
  KWG_CHILD_MASK,
  KWG_LAST_SIBLING,
  KWG_TILE_SHIFT,
} from './node-layout.js';

/**
 * A long tile, such as CH, that some word of a checked graph spells as two tiles. Spanish forbids
 * that, so such a graph was numbered for another alphabet. Other languages allow it, as Hungarian
 * does, so no other tiles are judged.
 */
export function findSplitTile({ nodes, alphabet }: LexiconParts): string | undefined {
  if (alphabet.join() !== alphabetOf('es').join()) return undefined;
  const tileOf = (face: string): number => alphabet.indexOf(face) + 1;
  /** By a tile's number, the long tile that starts with it. */
  const longFaces = new Map(
    alphabet.filter((face) => face.length === 2).map((face) => [tileOf(face[0]!), face]),
  );
  const seen = new Uint8Array(nodes.length);
  const search = (first: number): string | undefined => {
    if (first === 0 || seen[first]) return undefined;
    seen[first] = 1;
    for (let at = first, node = 0; !(node & KWG_LAST_SIBLING); at++) {
      node = nodes[at]!;
      const child = node & KWG_CHILD_MASK;
      const face = longFaces.get(node >>> KWG_TILE_SHIFT);
      const found = face && findSibling(nodes, child, tileOf(face[1]!)) ? face : search(child);
      if (found) return found;
    }
    return undefined;
  };
  return search(dawgRoot(nodes));
}
