/*
 * Builds both graphs without ever holding a trie or a list of GADDAG strings.
 *
 * A radix sort of the words visits their trie depth first, and pooling each node on the way back
 * leaves the minimal DAWG. A GADDAG path is a prefix read backwards, the separator, and whatever
 * may follow that prefix, which is a list that the DAWG already has. So a second radix sort, of the
 * distinct prefixes read backwards, gives the GADDAG.
 */
import { KWG_SEPARATOR } from './node-layout.js';
import { NodePool } from './node-pool.js';
import { GAP, PlaceSorter } from './tile-text.js';
import type { TileText } from './tile-text.js';

/** The distinct prefixes of the words, each named by the place of its last tile in the text. */
interface Prefixes {
  readonly places: Int32Array;
  count: number;
  /** By place: the DAWG's list of what may follow the prefix. */
  readonly continuations: Int32Array;
}

type Progress = (fraction: number) => void;

/** Progress is reported from this many top levels of the sort. */
const REPORTING_DEPTH = 2;
/** Roughly how far through the work each graph is finished. */
const DAWG_DONE = 0.25;
const GADDAG_DONE = 0.85;

function poolDawg(text: TileText, pool: NodePool, prefixes: Prefixes, report: Progress): number {
  const sorter = new PlaceSorter(text, text.wordStarts());
  const { places, keys } = sorter;

  const branch = (from: number, to: number, depth: number): number => {
    sorter.sort(from, to, depth);
    let list = 0;
    for (let end = to; end > from && keys[end - 1] !== GAP;) {
      const tile = keys[end - 1]!;
      const start = sorter.runStart(from, end);
      const child = branch(start, end, depth + 1);
      // A word that ends here has now been sorted to the front, and so stands for the prefix.
      const prefix = places[start]! + depth;
      prefixes.places[prefixes.count++] = prefix;
      prefixes.continuations[prefix] = child;
      list = pool.prepend(tile, text.tiles[prefix + 1] === GAP, child, list);
      end = start;
      if (depth < REPORTING_DEPTH) report(1 - end / places.length);
    }
    return list;
  };
  return branch(0, places.length, 0);
}

function poolGaddag(text: TileText, pool: NodePool, prefixes: Prefixes, report: Progress): number {
  const sorter = new PlaceSorter(text, prefixes.places.subarray(0, prefixes.count));
  const { places, keys } = sorter;

  const branch = (from: number, to: number, depth: number): number => {
    sorter.sort(from, to, -depth);
    let list = 0;
    for (let end = to; end > from && keys[end - 1] !== GAP;) {
      const tile = keys[end - 1]!;
      const start = sorter.runStart(from, end);
      let child = branch(start, end, depth + 1);
      let isWord = false;
      const prefix = places[start]!;
      if (text.tiles[prefix - depth - 1] === GAP) {
        const continuation = prefixes.continuations[prefix]!;
        if (continuation !== 0) child = pool.prepend(KWG_SEPARATOR, false, continuation, child);
        isWord = text.tiles[prefix + 1] === GAP;
      }
      list = pool.prepend(tile, isWord, child, list);
      end = start;
      if (depth < REPORTING_DEPTH) report(1 - end / places.length);
    }
    return list;
  };
  return branch(0, places.length, 0);
}

/** The KWG nodes for a text's words, which may come in any order and more than once. */
export function buildGraph(
  text: TileText,
  graphs: 'dawg' | 'dawg+gaddag',
  onProgress?: Progress,
): Uint32Array {
  const stage = (from: number, to: number): Progress => {
    return (fraction) => onProgress?.(from + (to - from) * fraction);
  };
  const pool = new NodePool();
  const prefixes: Prefixes = {
    places: new Int32Array(text.length),
    count: 0,
    continuations: new Int32Array(text.length),
  };
  const dawg = poolDawg(text, pool, prefixes, stage(0, DAWG_DONE));
  const gaddag =
    graphs === 'dawg' ? 0 : poolGaddag(text, pool, prefixes, stage(DAWG_DONE, GADDAG_DONE));
  const nodes = pool.layOut(dawg, gaddag);
  onProgress?.(1);
  return nodes;
}
