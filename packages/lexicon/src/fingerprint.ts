import {
  dawgRoot,
  KWG_ACCEPTS,
  KWG_CHILD_MASK,
  KWG_LAST_SIBLING,
  KWG_TILE_SHIFT,
} from './node-layout.js';

// Saved games hold fingerprints, so neither these numbers nor the method may change.
const SEEDS = [0x243f6a88, 0x13198a2e];

function mix(hash: number, value: number): number {
  let bits = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b) + value;
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Hashes each list of siblings from its faces and its children's hashes, never from an index. */
function hashDawg(nodes: Uint32Array, alphabet: readonly string[], seed: number): number {
  const faces = alphabet.map((face) =>
    [...face].reduce((hash, character) => mix(hash, character.codePointAt(0)!), seed),
  );
  const known = new Int32Array(nodes.length);
  const hashList = (first: number): number => {
    if (first === 0 || known[first] !== 0) return known[first]!;
    let hash = seed;
    for (let at = first, node = 0; !(node & KWG_LAST_SIBLING); at++) {
      node = nodes[at]!;
      hash = mix(hash, faces[(node >>> KWG_TILE_SHIFT) - 1]! ^ (node & KWG_ACCEPTS));
      hash = mix(hash, hashList(node & KWG_CHILD_MASK));
    }
    return (known[first] = hash || 1);
  };
  return hashList(dawgRoot(nodes));
}

/** 16 hex digits that depend on a graph's words and not on how its nodes are laid out. */
export function fingerprintOf(nodes: Uint32Array, alphabet: readonly string[]): string {
  const halves = SEEDS.map((seed) => hashDawg(nodes, alphabet, seed) >>> 0);
  return halves.map((half) => half.toString(16).padStart(8, '0')).join('');
}
