import type { Lexicon } from '@tilerack/lexicon';
import type { RuleSet } from '@tilerack/scrabble-utils';
import { COMPILED_SEARCH } from './compiled-search.js';
import type { Grid } from './grid.js';
import { Cell, Slots, TablePart, type Through, Tile } from './layouts.js';
import type { MoveList } from './move-list.js';
import type { Rack } from './rack.js';
import { listWords, partsOf, purposeOf, tableOf, type WordTable } from './word-table.js';

const GRID_BYTES = ['letters', 'letterMultipliers', 'wordMultipliers'] as const;
const GRID_INTS = ['points', 'crossLow', 'crossHigh', 'crossBase', 'crossFactor', 'joins'] as const;

type GridArrays = Pick<Grid, (typeof GRID_BYTES | typeof GRID_INTS)[number]>;

type ArrayName =
  keyof GridArrays | 'anchors' | 'tiles' | 'subsets' | 'keptEquity' | 'tilePoints' | 'partStarts';

/** What `assembly/index.ts` exports. An array is its address in the memory. */
interface Exports extends Record<ArrayName, WebAssembly.Global<'i32'>> {
  readonly memory: WebAssembly.Memory;
  planTable(wordCount: number, listBytes: number): number;
  buildTable(rackSize: number): void;
  layOutTable(...partBytes: number[]): void;
  setRules(rackSize: number, bingoBonus: number, letterCount: number): void;
  loadRack(tileCount: number, subsetCount: number): void;
  countWords(size: number, through: Through): number;
  partnersOf(size: number, through: Through): number;
  search(threshold: number, across: number, down: number): void;
}

/** The parts of a kernel that a search reads, and the list that it adds to. */
export interface Asker {
  readonly grid: Grid;
  readonly rack: Rack;
  readonly moves: MoveList;
  readonly rules: RuleSet;
}

const EVERY_LANE = -1;

let compiled: WebAssembly.Module | undefined;
const searches = new WeakMap<WordTable, PrunedSearch>();

/**
 * Runs the WebAssembly search, whose memory holds one word table and the grid of the engine that
 * asked last. All of a thread's engines with that table share it.
 */
export class PrunedSearch {
  readonly table: WordTable;
  readonly #wasm: Exports;
  readonly #gridArrays: GridArrays;
  readonly #anchors: Int32Array;
  readonly #tiles: Uint8Array;
  readonly #subsets: Uint8Array;
  readonly #keptEquity: Int32Array;
  readonly #tilePoints: Int32Array;
  /** Who asked last, and the arrays that their grid had before it moved in. */
  #asker: Asker | undefined;
  #askersOwn: GridArrays | undefined;

  /**
   * The search for a word table, or for one that it builds. Where WebAssembly cannot run, as under a
   * page's policy without 'wasm-unsafe-eval', it gives the runtime's reason instead.
   */
  static open(
    lexicon: Lexicon,
    rules: RuleSet,
    table?: WordTable,
  ): PrunedSearch | { readonly cause: string } {
    let search = table && searches.get(table);
    if (search) return search;
    const addPlay = (
      equity: number,
      score: number,
      span: number,
      used: number,
      low: number,
      high: number,
    ): number => {
      const { moves } = search!.#asker!;
      moves.add(equity, score, span, used, low, high);
      return moves.threshold;
    };
    let instance: WebAssembly.Instance;
    try {
      compiled ??= new WebAssembly.Module(
        Uint8Array.from(atob(COMPILED_SEARCH), (byte) => byte.charCodeAt(0)),
      );
      instance = new WebAssembly.Instance(compiled, { position: { addPlay } });
    } catch (error) {
      return { cause: error instanceof Error ? error.message : String(error) };
    }
    const wasm = instance.exports as unknown as Exports;
    search = new PrunedSearch(
      wasm,
      table?.entries.length ? loadTable(wasm, table) : buildTable(wasm, lexicon, rules),
    );
    searches.set(search.table, search).set(table ?? search.table, search);
    return search;
  }

  /** The memory has its table by now. It never grows again, which would detach these views. */
  private constructor(wasm: Exports, table: WordTable) {
    const { buffer } = wasm.memory;
    const bytes = (name: ArrayName, length: number): Uint8Array =>
      new Uint8Array(buffer, wasm[name].value, length);
    const ints = (name: ArrayName, length: number): Int32Array =>
      new Int32Array(buffer, wasm[name].value, length);
    this.table = table;
    this.#wasm = wasm;
    this.#gridArrays = Object.fromEntries([
      ...GRID_BYTES.map((name) => [name, bytes(name, Cell.Count)]),
      ...GRID_INTS.map((name) => [name, ints(name, Cell.Count)]),
    ]) as GridArrays;
    this.#anchors = ints('anchors', 2 * Cell.Lanes);
    this.#tiles = bytes('tiles', Slots.Most);
    this.#subsets = bytes('subsets', Slots.Subsets);
    this.#keptEquity = ints('keptEquity', Slots.Subsets);
    this.#tilePoints = ints('tilePoints', 2 * Tile.BlankFlag);
  }

  /** Adds the best plays of the asker's rack to its list. The rack may hold two blanks at most. */
  addPlays(asker: Asker): void {
    this.loadRack(asker);
    this.searchLanes(asker, EVERY_LANE, EVERY_LANE);
  }

  /** Adds the best plays of the rack last loaded, in the rows and columns whose bits are set. */
  searchLanes({ grid, moves }: Asker, across: number, down: number): void {
    for (let lane = 0; lane < 2 * Cell.Lanes; lane++) this.#anchors[lane] = grid.anchors(lane);
    this.#wasm.search(moves.threshold, across, down);
  }

  /** Looks up the subsets of the asker's rack. */
  loadRack(asker: Asker): void {
    const { rack } = asker;
    if (asker !== this.#asker) this.#turnTo(asker);
    this.#tiles.set(rack.tiles);
    this.#subsets.set(rack.subsets);
    this.#keptEquity.set(rack.keptEquity);
    this.#wasm.loadRack(rack.size, rack.subsetCount);
  }

  /** How many of the loaded rack's subsets of a size may make a word through so many tiles. */
  countWords(size: number, through: Through): number {
    return this.#wasm.countWords(size, through);
  }

  /** The letters of the board that those subsets may run through, as a folded set (see `Letters`). */
  partnersOf(size: number, through: Through): number {
    return this.#wasm.partnersOf(size, through);
  }

  /** Moves an asker's grid into the memory, where each play then changes it with nothing to copy. */
  #turnTo(asker: Asker): void {
    const { grid, rack, rules } = asker;
    if (this.#asker) moveArrays(this.#asker.grid, this.#askersOwn!);
    this.#askersOwn = moveArrays(grid, this.#gridArrays);
    this.#asker = asker;
    this.#tilePoints.set(rack.tilePoints);
    this.#wasm.setRules(rules.rackSize, rules.bingoBonus, rules.tileSet.tiles.length);
  }
}

/** Has a grid go on in other arrays, and gives those that it leaves. */
function moveArrays(grid: Grid, to: GridArrays): GridArrays {
  const names = [...GRID_BYTES, ...GRID_INTS];
  const left = Object.fromEntries(names.map((name) => [name, grid[name]])) as GridArrays;
  for (const name of names) to[name].set(left[name]);
  Object.assign(grid, to);
  return left;
}

/** The parts of the table as they lie in the memory, until it grows. */
function partsIn({ memory: { buffer }, partStarts }: Exports): Uint8Array[] {
  const starts = new Uint32Array(buffer, partStarts.value, TablePart.Count + 1);
  return Array.from({ length: TablePart.Count }, (_, part) =>
    new Uint8Array(buffer).subarray(starts[part], starts[part + 1]),
  );
}

function buildTable(wasm: Exports, lexicon: Lexicon, rules: RuleSet): WordTable {
  const list = listWords(lexicon, rules);
  const address = wasm.planTable(lexicon.size, list.length);
  new Uint8Array(wasm.memory.buffer).set(list, address);
  wasm.buildTable(rules.rackSize);
  return tableOf(purposeOf(lexicon, rules), partsIn(wasm));
}

function loadTable(wasm: Exports, table: WordTable): WordTable {
  const parts = partsOf(table);
  wasm.layOutTable(...parts.map(({ length }) => length));
  partsIn(wasm).forEach((room, part) => room.set(parts[part]!));
  return Object.freeze({ ...table });
}
