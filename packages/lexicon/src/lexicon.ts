import { WordEncoder } from './alphabet.js';
import { countDawgPaths } from './dawg-walk.js';
import { fingerprintOf } from './fingerprint.js';
import { dawgRoot, findSibling, gaddagRoot, KWG_ACCEPTS, KWG_CHILD_MASK } from './node-layout.js';
import { DawgPrefix, type Prefix, prefixesCovering } from './prefix.js';

/**
 * The data of a {@link Lexicon}, which is what `postMessage` delivers when given one.
 *
 * @category Looking words up
 */
export interface LexiconParts {
  /** The list's name. */
  readonly name: string;
  /** The tiles' faces. A node's tile `n` is `alphabet[n - 1]`. */
  readonly alphabet: readonly string[];
  /** The word graph, in the KWG layout. It may lie on a `SharedArrayBuffer`. */
  readonly nodes: Uint32Array;
}

/**
 * A word list as a word graph. Get one from {@link buildLexicon} or {@link readKwg}.
 *
 * @category Looking words up
 * @example
 * ```ts
 * const lexicon = buildLexicon(['cat', 'cats', 'act']);
 * lexicon.has('Cats'); // => true
 * lexicon.size; // => 3
 * ```
 */
export class Lexicon implements LexiconParts {
  readonly name: string;
  readonly alphabet: readonly string[];
  readonly nodes: Uint32Array;
  readonly #encoder: WordEncoder;
  #size: number | undefined;
  #fingerprint: string | undefined;

  /**
   * Wraps the parts of another lexicon, as in a worker, with no copy and no check.
   *
   * @param fingerprint - That lexicon's, if it was kept: working it out walks the whole graph.
   * @example
   * ```ts
   * const posted = structuredClone(buildLexicon(['cat']).shared());
   * new Lexicon(posted).has('CAT'); // => true
   * ```
   */
  constructor(parts: LexiconParts, fingerprint?: string) {
    this.#fingerprint = fingerprint;
    this.name = parts.name;
    this.alphabet = parts.alphabet;
    this.nodes = parts.nodes;
    this.#encoder = new WordEncoder(parts.alphabet);
  }

  /** How many words it holds. */
  get size(): number {
    return (this.#size ??= countDawgPaths(this.nodes));
  }

  /**
   * 16 hex digits that change when the words do. A text list and any program's KWG of it have the
   * same fingerprint. It detects accidents, and is not a cryptographic hash.
   */
  get fingerprint(): string {
    return (this.#fingerprint ??= fingerprintOf(this.nodes, this.alphabet));
  }

  /** Whether it has the GADDAG that move generation needs. */
  get hasGaddag(): boolean {
    return gaddagRoot(this.nodes) !== 0;
  }

  /** Whether it holds a word, in any case. The word is split into tiles by longest match. */
  has(word: string): boolean {
    const { nodes } = this;
    const length = this.#encoder.encode(word);
    const { tiles } = this.#encoder;
    let node = dawgRoot(nodes);
    for (let i = 0; i < length; i++) node = findSibling(nodes, node & KWG_CHILD_MASK, tiles[i]!);
    return (node & KWG_ACCEPTS) !== 0;
  }

  /**
   * Text as this list would spell it, whether or not it holds that word: the key for definitions.
   * Gives `undefined` if the text cannot be a word.
   *
   * @example
   * ```ts
   * buildLexicon([], { tileSet: 'de' }).normalize('Größe'); // => 'GRÖSSE'
   * ```
   */
  normalize(word: string): string | undefined {
    return this.#encoder.normalize(word);
  }

  /**
   * The empty prefix, from which to walk the words a tile at a time, as a Boggle solver does.
   *
   * @example
   * ```ts
   * const ca = buildLexicon(['car', 'cat', 'cats']).root.next('c')?.next('a');
   * ca?.nextTiles(); // => ['R', 'T']
   * ca?.next('t')?.isWord; // => true
   * ca?.next('x'); // => undefined
   * ```
   */
  get root(): Prefix {
    return new DawgPrefix({ nodes: this.nodes, alphabet: this.alphabet, encoder: this.#encoder });
  }

  /** Whether any word begins with this text, in any case. A word begins with itself. */
  hasPrefix(prefix: string): boolean {
    if (prefix === '') return dawgRoot(this.nodes) !== 0;
    if (this.root.next(prefix)) return true;
    return this.alphabet.some((face) => face.length > 1) && this.#prefixes(prefix).length > 0;
  }

  /**
   * Every word, or every word that begins with some text, in upper case and in the tile set's
   * order. They are found as they are asked for. In Spanish, CAL finds CALLE, whose third tile is LL.
   *
   * @example
   * ```ts
   * [...buildLexicon(['at', 'cat', 'cats']).words('ca')]; // => ['CAT', 'CATS']
   * ```
   */
  *words(prefix = ''): IterableIterator<string> {
    for (const each of this.#prefixes(prefix)) yield* each.words();
  }

  #prefixes(text: string): Prefix[] {
    const tiles = this.#encoder.tiles.subarray(0, this.#encoder.encodePrefix(text));
    const spelt = Array.from(tiles, (tile) => this.alphabet[tile - 1]).join('');
    return prefixesCovering(this.root, spelt || text.toUpperCase());
  }

  /** The same list on a `SharedArrayBuffer`, so that posting it to a worker copies no nodes. */
  shared(): Lexicon {
    if (this.nodes.buffer instanceof SharedArrayBuffer) return this;
    const nodes = new Uint32Array(new SharedArrayBuffer(this.nodes.byteLength));
    nodes.set(this.nodes);
    return new Lexicon({ name: this.name, alphabet: this.alphabet, nodes });
  }
}
