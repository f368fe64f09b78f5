import type { Move, WordList } from '@tilerack/scrabble-utils';
import { checkAvoid } from '../arguments.js';
import type { Kernel } from '../kernel/kernel.js';
import { Span } from '../kernel/layouts.js';
import { unpackPlay } from '../kernel/move-codec.js';
import { finish, type Work } from '../sliced-search.js';
import { AvoidedWords } from './avoided-words.js';
import type { NodeCounter, SearchContext } from './context.js';
import { IndexedGraph } from './indexed-graph.js';
import { At, Depth, Gain, Play } from './layouts.js';
import { type MoveFilter, Search, type Variation } from './search.js';
import {
  bytesAskedFor,
  checkEndgameTable,
  Claims,
  type EndgameTable,
  TABLE_MEGABYTES,
} from './shared-table.js';
import { type Deal, State } from './state.js';
import { Transpositions } from './transpositions.js';

/** What a search made of a deal's best move. */
export interface SearchResult {
  /** The change in spread for the side on turn. Outside the window it is only a bound. */
  readonly value: number;
  readonly isProven: boolean;
  /** The best line, if the window was open. */
  readonly line: Variation | undefined;
  /** The best move's signature: a hash of its squares and tiles, which finds it in other deals too. */
  readonly bestMove: number;
}

/** How to search the deal that is loaded. */
export interface SearchQuery {
  readonly depth: number;
  /** Asks only whether the value reaches this, which is far quicker than finding it. */
  readonly target?: number;
  /** The signature of the move to try first. */
  readonly firstMove?: number;
  readonly admits?: MoveFilter;
}

/** What one question asks of all its searches. */
export interface SolverOptions {
  readonly counter: NodeCounter;
  readonly avoid?: WordList;
  readonly tableMegabytes?: number;
  /** Whether its results must not depend on what the engine searched before. */
  readonly isRepeatable?: boolean;
  /** For many shallow searches: a small transposition table, in place of the one that the engine keeps. */
  readonly hasOwnTranspositions?: boolean;
  /** In place of either. */
  readonly sharedTable?: EndgameTable;
}

/** A board to search on. A paused search keeps its own, so the engine is free meanwhile. */
interface Searcher {
  readonly state: State;
  readonly search: Search;
}

/** The buffers that an engine keeps between questions. */
interface Workspace {
  /** The searcher and the stored values hold only for this way of ending a blocked game. */
  readonly stall: string;
  readonly graph: IndexedGraph;
  spare: Searcher | undefined;
  transpositions: Transpositions | undefined;
  salts: number;
}

/** Listing so many plays for a new deal takes about as long as a node, and is counted as one. */
const PLAYS_PER_NODE = 16;
const workspaces = new WeakMap<Kernel, Workspace>();

/** The depths to search to, one after another. */
export const DEPTHS: readonly number[] = [0, 1, 2, 4, 7, 11, Depth.Unlimited];

function workspaceOf(kernel: Kernel): Workspace {
  let workspace = workspaces.get(kernel);
  const { stall } = kernel.rules.ending;
  if (workspace?.stall !== stall) {
    const graph = workspace?.graph ?? new IndexedGraph(kernel.grid.nodes);
    workspace = { stall, graph, spare: undefined, transpositions: undefined, salts: 0 };
    workspaces.set(kernel, workspace);
  }
  return workspace;
}

function transpositionsFor(workspace: Workspace, options: SolverOptions): Transpositions {
  if (options.sharedTable) return new Transpositions(options.sharedTable.entries);
  if (options.hasOwnTranspositions)
    return new Transpositions(new ArrayBuffer(bytesAskedFor(TABLE_MEGABYTES.own)));
  const bytes = bytesAskedFor(options.tableMegabytes);
  if (workspace.transpositions?.bytes !== bytes)
    workspace.transpositions = new Transpositions(new ArrayBuffer(bytes));
  return workspace.transpositions;
}

/** Searches one deal after another for one question. They share a transposition table. */
export class Solver {
  readonly #kernel: Kernel;
  readonly #workspace: Workspace;
  readonly #state: State;
  readonly #search: Search;
  readonly #avoided: AvoidedWords | undefined;
  #context: SearchContext;
  #deal!: Deal;

  constructor(kernel: Kernel, options: SolverOptions) {
    const { counter, avoid, isRepeatable, sharedTable } = options;
    checkAvoid(avoid);
    if (sharedTable) checkEndgameTable(sharedTable);
    const workspace = workspaceOf(kernel);
    const transpositions = transpositionsFor(workspace, options);
    this.#state = workspace.spare?.state ?? new State(kernel, workspace.graph);
    this.#search = workspace.spare?.search ?? new Search(this.#state);
    this.#state.grid.followRules(kernel.rules);
    workspace.spare = undefined;
    transpositions.age();
    // Avoided words change the values, so those too are kept apart by a salt. A shared table holds
    // one question alone, and its threads must agree on the salt.
    const salt = sharedTable
      ? Number(Boolean(avoid))
      : avoid || isRepeatable
        ? ++workspace.salts
        : 0;
    const claims = sharedTable && new Claims(sharedTable);
    this.#context = { transpositions, claims, counter, salt };
    this.#kernel = kernel;
    this.#workspace = workspace;
    this.#avoided = avoid && new AvoidedWords(avoid, kernel.codes);
  }

  /** Hands its buffers back for the engine's next question. It must not be used again. */
  release(): void {
    this.#workspace.spare = { state: this.#state, search: this.#search };
  }

  /** Keeps all that was searched so far from affecting what is searched next. */
  forget(): void {
    this.#context = { ...this.#context, salt: ++this.#workspace.salts };
    this.#context.transpositions.age();
  }

  /** Sets up a deal, and gives up any search that is paused. */
  load(deal: Deal): void {
    if (deal === this.#deal) return this.#state.rewind();
    this.#deal = deal;
    this.#state.load(deal, this.#avoided);
    this.#context.counter.nodes += Math.floor(this.#state.plays.top / Play.Count / PLAYS_PER_NODE);
  }

  /** With an open window and no line, no move was admitted. */
  *search({ depth, target, firstMove = 0, admits }: SearchQuery): Work<SearchResult> {
    const search = this.#search;
    const { onTurn: side, turnsToStall } = this.#deal;
    const spreadOffset = this.#spreadOffset();
    const beta = target === undefined ? Gain.Infinite : target - spreadOffset;
    const alpha = target === undefined ? -Gain.Infinite : beta - 1;
    const root = { side, turnsToStall, depth, alpha, beta, admits, firstMove };
    const value = spreadOffset + (yield* search.run(this.#context, root));
    return { value, isProven: search.isProven, line: search.line, bestMove: search.bestMove };
  }

  /** In a paused search: the best line among the first moves that it has finished with. */
  get lineSoFar(): Variation | undefined {
    return this.#search.lineSoFar;
  }

  /** Where a line's first move is among the deal's plays, as a {@link MoveFilter} is told. */
  placeOf(line: Variation): number {
    this.#state.rewind();
    return this.#find(this.#deal.onTurn, line);
  }

  /** Plays a line to the end of the game, by estimates from where its search stopped. */
  completeLine(line: Variation): { value: number; moves: Move[] } {
    const state = this.#state;
    state.rewind();
    const moves: Move[] = [];
    let { onTurn: side, turnsToStall } = this.#deal;
    let value = this.#spreadOffset();
    for (let step = line; ; side ^= 1) {
      const mover = state.sides[side]!;
      const sign = side === this.#deal.onTurn ? 1 : -1;
      const at = this.#find(side, step);
      moves.push(this.#unpack(step));
      value += sign * step.play[Play.Gain]!;
      turnsToStall = state.isIdle(mover, at) ? turnsToStall - 1 : state.stallLength;
      if (at !== At.Pass) state.make(mover, at);
      if (mover.hand.held === 0) break;
      if (step.turnsToStall === 0) {
        for (; turnsToStall > 0; turnsToStall--) moves.push({ type: 'pass' });
        value += sign * (mover.hand.value - state.sides[side ^ 1]!.hand.value);
        break;
      }
      step = step.next ?? this.#guess(side ^ 1, step.turnsToStall);
    }
    state.rewind();
    return { value, moves };
  }

  /** The move that looks best, with no search. */
  #guess(side: number, turnsToStall: number): Variation {
    const window = { alpha: -Gain.Infinite, beta: Gain.Infinite };
    const root = { side, turnsToStall, depth: 0, ...window, admits: undefined, firstMove: 0 };
    finish(this.#search.run(this.#context, root));
    return this.#search.line!;
  }

  /** What turns a difference in gains into a change in spread, for the side on turn at the root. */
  #spreadOffset(): number {
    const { racks, onTurn } = this.#deal;
    const { codes } = this.#kernel;
    return 2 * (codes.sum(racks[onTurn ^ 1]!) - codes.sum(racks[onTurn]!));
  }

  #find(side: number, { play }: Variation): number {
    const state = this.#state;
    const mover = state.sides[side]!;
    state.listPlays(mover);
    const { data } = state.plays;
    for (let at = mover.starts[state.level]!; at < mover.ends[state.level]!; at += Play.Count) {
      if (data[at + Play.Span] !== play[Play.Span]) continue;
      if (play.every((field, index) => data[at + index] === field)) return at;
    }
    return At.Pass;
  }

  #unpack({ play }: Variation): Move {
    const span = play[Play.Span]!;
    if (span === Span.None) return { type: 'pass' };
    const board = { grid: this.#state.grid, codes: this.#kernel.codes };
    return unpackPlay(board, span, play[Play.TilesLow]!, play[Play.TilesHigh]!);
  }
}
