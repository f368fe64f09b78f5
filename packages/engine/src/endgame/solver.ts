import { ValueError } from '@tilerack/board-utils';
import type { Move } from '@tilerack/scrabble-utils';
import type { Kernel } from '../kernel/kernel.js';
import { Span } from '../kernel/layouts.js';
import { unpackPlay } from '../kernel/move-codec.js';
import { AvoidedWords } from './avoided-words.js';
import { Budget, type EndgameLimits } from './budget.js';
import { At, Depth, Play } from './layouts.js';
import { type MoveFilter, Search, type SearchContext, type Variation } from './search.js';
import { type Deal, State } from './state.js';
import { Transpositions } from './transpositions.js';

/** What a search made of a deal's best move. */
export interface SearchResult {
  /** The change in spread for the side on turn. */
  readonly value: number;
  readonly isProven: boolean;
  readonly depth: number;
  readonly line: Variation;
  /** The first move's place among the deal's plays, which is the same each time that it is loaded. */
  readonly at: number;
}

/** The buffers that an engine keeps between questions. */
interface Workspace {
  /** The state, and the values in the table, hold only for this way of ending a blocked game. */
  readonly stall: string;
  readonly state: State;
  readonly search: Search;
  table: Transpositions;
  questions: number;
}

const TABLE_MEGABYTES = { usual: 16, most: 1024 };
const workspaces = new WeakMap<Kernel, Workspace>();

/** The depths to search to, one after another. */
export const DEPTHS: readonly number[] = [0, 1, 2, 4, 7, 11, 16, 24, Depth.Unlimited];

function workspaceOf(kernel: Kernel, megabytes: number | undefined): Workspace {
  if (megabytes !== undefined && !(megabytes > 0 && megabytes <= TABLE_MEGABYTES.most)) {
    throw new ValueError(
      `tableMegabytes must be above 0 and at most ${TABLE_MEGABYTES.most}, not ${megabytes}.`,
    );
  }
  const size = megabytes ?? TABLE_MEGABYTES.usual;
  let workspace = workspaces.get(kernel);
  const { stall } = kernel.rules.ending;
  if (workspace?.stall !== stall) {
    const state = new State(kernel);
    workspace = {
      stall,
      state,
      search: new Search(state),
      table: new Transpositions(size),
      questions: 0,
    };
    workspaces.set(kernel, workspace);
  }
  if (workspace.table.megabytes !== size) workspace.table = new Transpositions(size);
  return workspace;
}

/** Searches deals for one question, within one budget. */
export class Solver implements SearchContext {
  readonly budget: Budget;
  readonly table: Transpositions;
  readonly salt: number;
  readonly state: State;
  readonly #kernel: Kernel;
  readonly #search: Search;
  readonly #avoided: AvoidedWords | undefined;

  constructor(kernel: Kernel, limits: EndgameLimits) {
    this.budget = new Budget(limits);
    const workspace = workspaceOf(kernel, limits.tableMegabytes);
    this.state = workspace.state;
    this.table = workspace.table;
    this.table.age();
    // Avoided words change the values, and a repeatable search must not gain from earlier ones.
    this.salt = limits.avoid || limits.maxNodes !== undefined ? ++workspace.questions : 0;
    this.#kernel = kernel;
    this.#search = workspace.search;
    this.#avoided = limits.avoid && new AvoidedWords(limits.avoid, kernel.codes);
  }

  /**
   * Searches a deal to a depth. It finds nothing if no move is admitted, or the budget runs out
   * before one is valued.
   *
   * @param earlier - What a shallower search found.
   */
  search(
    deal: Deal,
    depth: number,
    earlier?: SearchResult,
    admits: MoveFilter = () => true,
  ): SearchResult | undefined {
    const { state } = this;
    const search = this.#search;
    const { onTurn, turnsToStall } = deal;
    // Loading every time leaves callbacks free to use the engine between searches.
    state.load(deal, this.#avoided);
    const bestMove = earlier ? state.plays.signature(earlier.at) : 0;
    const gains = search.run(this, onTurn, turnsToStall, depth, admits, bestMove);
    const { line, isProven } = search;
    if (!line) return undefined;
    return {
      value: gains + this.#headStart(onTurn),
      isProven,
      depth,
      line,
      at: this.#find(onTurn, line),
    };
  }

  /** Plays a line to the end of the game, by estimates from where its search stopped. */
  playOut(deal: Deal, line: Variation): { value: number; moves: Move[] } {
    const { state } = this;
    const search = this.#search;
    state.load(deal, this.#avoided);
    const moves: Move[] = [];
    let { onTurn: side, turnsToStall } = deal;
    let value = this.#headStart(side);
    for (let step = line; ; side ^= 1) {
      const mover = state.sides[side]!;
      const sign = side === deal.onTurn ? 1 : -1;
      const at = this.#find(side, step);
      moves.push(this.#unpack(step));
      value += sign * step.play[Play.Gain]!;
      turnsToStall = state.isIdle(mover, at) ? turnsToStall - 1 : state.stallLength;
      if (at !== At.Pass) state.make(mover, at);
      if (mover.hand.held === 0) return { value, moves };
      if (step.turnsToStall === 0) {
        for (; turnsToStall > 0; turnsToStall--) moves.push({ type: 'pass' });
        return {
          value: value + sign * (mover.hand.value - state.sides[side ^ 1]!.hand.value),
          moves,
        };
      }
      if (!step.next) search.run(this, side ^ 1, step.turnsToStall, 0, () => true, 0);
      step = step.next ?? search.line!;
    }
  }

  /** What turns a difference in gains into a change in spread. */
  #headStart(side: number): number {
    const { sides } = this.state;
    return 2 * (sides[side ^ 1]!.hand.value - sides[side]!.hand.value);
  }

  #find(side: number, { play }: Variation): number {
    const { state } = this;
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
    return unpackPlay(this.#kernel, span, play[Play.TilesLow]!, play[Play.TilesHigh]!);
  }
}
