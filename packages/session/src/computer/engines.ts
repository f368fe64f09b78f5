import { ValueError } from '@tilerack/board-utils';
import { Engine, type Leaves, type WordTable } from '@tilerack/engine';
import type { Lexicon } from '@tilerack/lexicon';
import type { WordList } from '@tilerack/scrabble-utils';
import { missingWords, withAddedWords } from './added-words.js';
import type { Extras } from './extras.js';
import type { JobSetup } from './jobs.js';
import { type Offered, unfitWords, type WordPack } from './word-pack.js';

/**
 * Where a computer finds what its jobs name.
 *
 * @category The computer
 */
export interface ComputerOptions {
  /** The words for a set-up. What it throws is the job's error. */
  words(setup: JobSetup): WordPack | Promise<WordPack>;
  /**
   * Leave values in place of the built-in ones. Give the same object for the same values.
   *
   * @param seat - Left out by a job that is for no one seat.
   */
  leaves?(setup: JobSetup, seat?: number): Leaves | undefined | Promise<Leaves | undefined>;
  /** Work that other packages add, such as `COACHING` from `@tilerack/coach/computer`. */
  readonly extras?: Extras;
  /** How many engines a thread keeps; by default 8. The one unused for longest goes first. */
  readonly maxEngines?: number;
  /**
   * Called on the engine's own thread, once for each engine that cannot load its WebAssembly search,
   * with the runtime's reason. Jobs still work, but long ones are some 14 times slower.
   */
  readonly onSlowSearch?: (cause: string) => void;
}

interface Entry {
  readonly engine: Engine;
  /** Engines with the same of these share a lexicon. */
  readonly listKey: string;
  /** Likewise a word table. */
  readonly tableKey: string;
  table?: WordTable;
}

/** The engines of one thread, each kept for all the games that it suits. */
export class Engines {
  readonly #options: ComputerOptions;
  readonly #limit: number;
  /** The one used last comes last. */
  readonly #entries = new Map<string, Entry>();
  readonly #leavesIds = new WeakMap<Leaves, number>();
  #lastLeavesId = 0;

  constructor(options: ComputerOptions) {
    const { maxEngines = 8 } = options;
    if (!Number.isInteger(maxEngines) || maxEngines < 1) {
      throw new ValueError(`maxEngines must be a whole number above 0, not ${maxEngines}.`);
    }
    this.#options = options;
    this.#limit = maxEngines;
  }

  async engine(setup: JobSetup, seat?: number): Promise<Engine> {
    return (await this.#entry(setup, seat)).engine;
  }

  /** An engine with a word table: the one given, one that a like engine has, or a new one. */
  async spedUp(setup: JobSetup, seat?: number, table?: WordTable): Promise<Engine> {
    const entry = await this.#entry(setup, seat);
    entry.table ??= entry.engine.speedUp(
      table ?? this.#find((other) => other.tableKey === entry.tableKey && !!other.table)?.table,
    );
    return entry.engine;
  }

  /** The list as it is, without house words. */
  async lexicon(setup: JobSetup): Promise<Lexicon> {
    return (await this.#options.words(setup)).loadLexicon();
  }

  async commonWords(setup: JobSetup): Promise<readonly WordList[]> {
    return (await this.#options.words(setup)).loadCommonWords?.() ?? [];
  }

  /** The words that no bot or hint may offer. */
  async wordsToAvoid(setup: JobSetup, offered: Offered = 'polite'): Promise<WordList> {
    return unfitWords(await this.#options.words(setup), setup, offered);
  }

  async #entry(setup: JobSetup, seat: number | undefined): Promise<Entry> {
    const { rules } = setup;
    const list = await this.lexicon(setup);
    const leaves = await this.#options.leaves?.(setup, seat);
    const listKey = [list.fingerprint, ...missingWords(list, setup)].join(' ');
    const key = `${listKey}\n${this.#idOf(leaves)}\n${JSON.stringify(rules)}`;
    let entry = this.#entries.get(key);
    if (!entry) {
      const { layout, rackSize } = rules;
      const lexicon =
        this.#find((other) => other.listKey === listKey)?.engine.lexicon ??
        withAddedWords(list, setup, (_, build) => build());
      const { onSlowSearch } = this.#options;
      const engine = new Engine({ lexicon, rules, leaves, onSlowSearch });
      const tableKey = [listKey, layout.rows.length, layout.rows[0]!.length, rackSize].join('\n');
      entry = { engine, listKey, tableKey };
    }
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    if (this.#entries.size > this.#limit) this.#entries.delete(this.#entries.keys().next().value!);
    return entry;
  }

  #find(suits: (entry: Entry) => boolean): Entry | undefined {
    return [...this.#entries.values()].find(suits);
  }

  #idOf(leaves: Leaves | undefined): number {
    if (!leaves) return 0;
    if (!this.#leavesIds.has(leaves)) this.#leavesIds.set(leaves, ++this.#lastLeavesId);
    return this.#leavesIds.get(leaves)!;
  }
}

/** An engine's word table, if other threads can have it without a copy in every message. */
export function sharedTable(engine: Engine): WordTable | undefined {
  const table = engine.speedUp();
  return typeof SharedArrayBuffer === 'undefined' ? undefined : table;
}
