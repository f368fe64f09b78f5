import type { WordEncoder } from './alphabet.js';
import { dawgPaths } from './dawg-walk.js';
import {
  dawgRoot,
  findSibling,
  KWG_ACCEPTS,
  KWG_CHILD_MASK,
  KWG_LAST_SIBLING,
  KWG_TILE_SHIFT,
} from './node-layout.js';

/**
 * The beginning of one or more words: a place in the word graph. It never changes, so it can be kept.
 *
 * @category Looking words up
 */
export interface Prefix {
  /** Its letters, in upper case. */
  readonly text: string;
  /** Whether it is a word itself. */
  readonly isWord: boolean;
  /** The prefix with one or more tiles added, in any case, or `undefined` if no word begins so. */
  next(tiles: string): Prefix | undefined;
  /** The tiles that can follow, in the tile set's order. */
  nextTiles(): string[];
  /** The words that begin with these tiles, itself included, in the tile set's order. */
  words(): IterableIterator<string>;
}

interface Dawg {
  readonly nodes: Uint32Array;
  readonly alphabet: readonly string[];
  readonly encoder: WordEncoder;
}

export class DawgPrefix implements Prefix {
  readonly text: string;
  readonly isWord: boolean;
  readonly #dawg: Dawg;
  /** The index of the first node that can follow, or 0. */
  readonly #firstChild: number;

  /** By default the empty prefix. `node` is that of the text's last tile. */
  constructor(dawg: Dawg, text = '', node = dawgRoot(dawg.nodes)) {
    this.text = text;
    this.isWord = (node & KWG_ACCEPTS) !== 0;
    this.#dawg = dawg;
    this.#firstChild = node & KWG_CHILD_MASK;
  }

  next(tiles: string): Prefix | undefined {
    if (tiles === '') return this;
    const { nodes, alphabet, encoder } = this.#dawg;
    const length = encoder.encodePrefix(tiles);
    let { text } = this;
    let node = this.#firstChild;
    for (let at = 0; at < length; at++) {
      node = findSibling(nodes, node & KWG_CHILD_MASK, encoder.tiles[at]!);
      text += alphabet[encoder.tiles[at]! - 1]!;
    }
    return length > 0 && node !== 0 ? new DawgPrefix(this.#dawg, text, node) : undefined;
  }

  nextTiles(): string[] {
    const { nodes, alphabet } = this.#dawg;
    const tiles: string[] = [];
    for (let at = this.#firstChild, node = 0; at !== 0 && !(node & KWG_LAST_SIBLING); at++) {
      node = nodes[at]!;
      tiles.push(alphabet[(node >>> KWG_TILE_SHIFT) - 1]!);
    }
    return tiles;
  }

  *words(): IterableIterator<string> {
    const { nodes, alphabet } = this.#dawg;
    if (this.isWord) yield this.text;
    for (const tiles of dawgPaths(nodes, this.#firstChild)) {
      let word = this.text;
      for (const tile of tiles) word += alphabet[tile - 1]!;
      yield word;
    }
  }
}

/** The shortest prefixes that cover some upper-case text, which may end inside a long tile. */
export function prefixesCovering(from: Prefix, text: string): Prefix[] {
  if (text === '') return [from];
  return from
    .nextTiles()
    .filter((tile) => text.startsWith(tile) || tile.startsWith(text))
    .flatMap((tile) => prefixesCovering(from.next(tile)!, text.slice(tile.length)));
}
