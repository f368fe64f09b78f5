import { ValueError } from '@tilerack/board-utils';
import { countOccurrences, flattenDict, isSubset } from '@tilerack/dicts-utils';
import type { Move, SeatView, WordList } from '@tilerack/scrabble-utils';
import {
  checkCount,
  checkEngine,
  checkLimit,
  checkSeed,
  checkView,
  frozenCopy,
} from '../arguments.js';
import type { Engine, MoveQuery, RankedMove } from '../engine.js';
import { Budget, SLICE_MILLISECONDS, type SlicedSearch } from '../sliced-search.js';
import { sameMoveAs, shownTilesIn, spreadIn, turnsToStallIn } from '../turn-rules.js';
import { runSimulationBatch, Sample, type SimulationBatch } from './batch.js';
import type { LikelyLeave } from './inference.js';
import { Pace } from './pace.js';
import { byMerit, Tally } from './tally.js';
import { winChance } from './win-chance.js';

/**
 * The largest simulation that is taken on.
 *
 * @category Simulation
 */
export const SIMULATION_LIMITS = /* @__PURE__ */ Object.freeze({
  /** Moves compared. */
  candidates: 100,
  /** Replies after each. */
  plies: 25,
} as const);

/**
 * What to simulate.
 *
 * @category Simulation
 */
export interface SimulationOptions {
  /**
   * The moves to compare, or how many of the best by equity; by default 10. A pass that would end
   * the game joins those.
   */
  readonly candidates?: number | readonly Move[];
  /** More moves, whatever their words, that are never dropped. With `candidates: 0`, these alone. */
  readonly include?: readonly Move[];
  /** How many replies follow each; by default 2. Once the bag is empty, the endgame is searched. */
  readonly plies?: number;
  /** Stops after so many. The result then depends only on the seed, however the work was shared. */
  readonly iterations?: number;
  /** Stops after so long, counted from when the simulation is made. */
  readonly seconds?: number;
  /** The clock, in milliseconds. By default `performance.now`. */
  readonly now?: () => number;
  /** Decides the draws; by default 0. */
  readonly seed?: number;
  /** Tiles known to be on the next player's rack, beside those that the view shows. */
  readonly opponentTiles?: readonly string[];
  /** What the last player may have kept, as {@link inferLeaves} gives it. Each deal starts from one. */
  readonly opponentLeaves?: readonly LikelyLeave[];
  /** Words that no candidate found by equity may make. */
  readonly avoid?: WordList;
  /** Plays out every candidate to the end, and drops none. */
  readonly keepAll?: boolean;
}

/**
 * A candidate with what the playouts say of it.
 *
 * @category Simulation
 */
export interface SimulatedMove extends RankedMove {
  /** The mean change in spread, with the value of the tiles last kept on each side. */
  readonly equity: number;
  /** Its standard error. */
  readonly equityError: number;
  /** Its equity without simulation. */
  readonly staticEquity: number;
  /** The chance of winning, from 0 to 1. */
  readonly winChance: number;
  /** Its standard error, with the doubt in any endgames that were not proven. */
  readonly winChanceError: number;
  /** How many times it was played out. At 0, its figures are from its equity alone. */
  readonly iterations: number;
  /** Whether it fell too far behind to go on with. Its figures then keep its gap to the leader. */
  readonly dropped: boolean;
}

/**
 * Where a simulation stands.
 *
 * @category Simulation
 */
export interface SimulationResult {
  /** How many times the leading candidates were played out. */
  readonly iterations: number;
  /** How many replies were found in all. */
  readonly plies: number;
  /** Best first. */
  readonly moves: readonly SimulatedMove[];
}

/** Candidates are compared after each round. Rounds grow, up to the last size. */
const FIRST_ROUND = 16;
const LONGEST_ROUND = 128;
/** A candidate is dropped when it is this many standard errors behind, after so many iterations. */
const DROP_ERRORS = 3;
const DROP_FROM = 32;
/** Before the pace is known, a slice finds about so many replies. */
const FIRST_SLICE_PLIES = 64;
/** So much of the doubt in unproven endgames is shared by all playouts, and does not average out. */
const SHARED_DOUBT = 0.3;

/** How far a dropped candidate was behind the one that led then. */
interface Gap {
  readonly leader: number;
  readonly win: number;
  readonly gain: number;
}

/** Equity does not know that a pass can win the game. */
export function bestCandidates(engine: Engine, view: SeatView, query: MoveQuery): RankedMove[] {
  const best = engine.moves(view, query);
  if (turnsToStallIn(view) !== 1 || best.some(({ move }) => move.type === 'pass')) return best;
  return [...best, engine.evaluate(view, { type: 'pass' })];
}

/** A range as up to so many parts, none of them empty. */
function split(from: number, to: number, parts: number): [number, number][] {
  const bound = (part: number): number => from + Math.floor(((to - from) * part) / parts);
  return Array.from({ length: parts }, (_, part): [number, number] => [
    bound(part),
    bound(part + 1),
  ]).filter(([start, end]) => end > start);
}

function checkLeaves(leaves: readonly LikelyLeave[], view: SeatView): void {
  const odd = leaves.find(
    ({ tiles, chance }) =>
      !(chance >= 0) ||
      tiles.length > view.tileCounts.at(-1)! ||
      !isSubset(countOccurrences(tiles), view.unseen),
  );
  if (odd) {
    throw new ValueError(
      `The last player cannot have kept ${odd.tiles.join(' ')} with a chance of ${odd.chance}.`,
    );
  }
}

/**
 * A Monte Carlo ranking of moves, in rounds whose work can be shared among threads: take
 * {@link Simulation.nextRound}, give each batch to {@link runSimulationBatch} anywhere, and hand the
 * samples to {@link Simulation.record}. In one thread, {@link Simulation.step} does that for a
 * slice of time, and {@link simulate} to the end.
 *
 * @category Simulation
 * @example
 * ```ts
 * import { createView } from '@tilerack/scrabble-utils';
 * import { loadLexicon } from '@tilerack/words-en';
 * const engine = new Engine({ lexicon: await loadLexicon() });
 * const simulation = new Simulation(engine, createView({ racks: [[...'QUIZVVW']] }), { candidates: 3, iterations: 4 });
 * while (!simulation.isDone) {
 *   simulation.record(simulation.nextRound(2).map((batch) => runSimulationBatch(engine, batch)));
 * }
 * simulation.result.iterations; // => 4
 * ```
 */
export class Simulation implements SlicedSearch<SimulationResult> {
  readonly #engine: Engine;
  readonly #task: Omit<SimulationBatch, 'moves' | 'from' | 'to'>;
  /** Those that are never dropped come first. */
  readonly #candidates: readonly RankedMove[];
  readonly #neverDropped: number;
  readonly #tally: Tally;
  readonly #limit: number;
  readonly #budget: Budget;
  readonly #pace: Pace;
  readonly #gaps = new Map<number, Gap>();
  #running: number[];
  #hasBegun = false;
  #roundEnd = 0;
  /** The samples of an iteration that only some candidates have had. */
  #pending: number[] = [];
  #sliceStart: number | undefined;

  /** @throws `ValueError` for numbers past {@link SIMULATION_LIMITS}, or tiles that are not there. */
  constructor(engine: Engine, view: SeatView, options: SimulationOptions = {}) {
    const { candidates = 10, include = [], plies = 2, iterations = Infinity, seed = 0 } = options;
    const { seconds, now, opponentTiles = [], opponentLeaves, avoid } = options;
    const count = typeof candidates === 'number' ? candidates : candidates.length;
    checkCount('candidates', count, include.length > 0 ? 0 : 1, SIMULATION_LIMITS.candidates);
    checkCount('included moves', include.length, 0, SIMULATION_LIMITS.candidates);
    checkCount('plies', plies, 1, SIMULATION_LIMITS.plies);
    checkCount('iterations', iterations, 1);
    checkSeed(seed);
    checkEngine(engine);
    checkView(view);
    this.#budget = new Budget({ seconds, now });
    if (flattenDict(view.rack).length === 0)
      throw new ValueError('The rack of the player on turn is not known.');
    shownTilesIn(view, opponentTiles);
    checkLeaves(opponentLeaves ?? [], view);
    const evaluate = (move: Move): RankedMove => engine.evaluate(view, move);
    const named = include.map(evaluate);
    const tests = include.map((move) => sameMoveAs(move, view));
    let others = typeof candidates === 'number' ? [] : candidates.map(evaluate);
    if (others.length < count) others = bestCandidates(engine, view, { top: count, avoid });
    others = others.filter(({ move }) => !tests.some((isSame) => isSame(move)));
    this.#candidates = frozenCopy([...named, ...others]);
    this.#neverDropped = options.keepAll ? Infinity : named.length;
    this.#engine = engine;
    this.#task = frozenCopy({ view, opponentTiles, opponentLeaves, plies, seed });
    this.#tally = new Tally(this.#candidates.length);
    this.#limit = iterations;
    this.#pace = new Pace(Math.ceil(FIRST_SLICE_PLIES / plies));
    this.#running = [...this.#candidates.keys()];
  }

  /**
   * Whether it has run the iterations or the time asked for. Without a number of iterations, it is
   * also done once one candidate is left, unless that one was included by name.
   */
  get isDone(): boolean {
    if (!this.#hasBegun) return false;
    if (this.#budget.isSpent()) return true;
    if (this.#limit < Infinity) return this.#iterations >= this.#limit;
    const isNamed = this.#neverDropped > 0 && this.#neverDropped < Infinity;
    if (this.#iterations === 0) return false;
    return this.#running.length === 1 && !(isNamed && this.#budget.secondsLeft < Infinity);
  }

  /** The ranking so far. */
  get result(): SimulationResult {
    const { wins, gains, doubts, plies } = this.#tally;
    const moves = this.#candidates.map((candidate, index): SimulatedMove => {
      const { win, gain } = this.#estimate(index);
      return {
        ...candidate,
        staticEquity: candidate.equity,
        equity: gain,
        equityError: gains[index]!.standardError,
        winChance: Math.min(1, Math.max(0, win)),
        winChanceError: Math.hypot(wins[index]!.standardError, SHARED_DOUBT * doubts[index]!.value),
        iterations: wins[index]!.count,
        dropped: this.#gaps.has(index),
      };
    });
    moves.sort(byMerit);
    return { iterations: this.#iterations, plies, moves };
  }

  /** Plays out in this thread for about so long, by default 50 ms; with `Infinity`, until it is done. */
  step(milliseconds = SLICE_MILLISECONDS): void {
    checkLimit('milliseconds', milliseconds);
    const { now, isOverdue } = this.#budget;
    const end = now() + milliseconds;
    for (let left = milliseconds; left >= 0 && !this.isDone; left = end - now()) {
      const batches = this.nextSlice(1, Math.min(left, SLICE_MILLISECONDS));
      this.record(batches.map((batch) => runSimulationBatch(this.#engine, batch, isOverdue)));
      if (milliseconds === 0) return;
    }
  }

  /**
   * The next round's work, as up to `parts` batches.
   *
   * @param most - Cuts the round short at so many iterations.
   */
  nextRound(parts = 1, most = Infinity): SimulationBatch[] {
    return this.#batches(parts, Math.floor(most) * this.#running.length);
  }

  /**
   * As {@link Simulation.nextRound}, but only as much as should take so long, going by the last
   * slice, and well within the time left. That may be part of one iteration.
   */
  nextSlice(parts = 1, milliseconds = SLICE_MILLISECONDS): SimulationBatch[] {
    const aim = Math.min(milliseconds, 500 * this.#budget.secondsLeft);
    this.#sliceStart = this.#budget.now();
    return this.#batches(parts, Math.max(parts, this.#pace.playoutsIn(aim)));
  }

  /** Takes the samples of the last batches, in their order. After a round, it drops the candidates that cannot win. */
  record(samples: readonly Float64Array[]): void {
    const tally = this.#tally;
    this.#hasBegun = true;
    // Samples count only in order, so a batch that was stopped takes the later ones with it.
    const stopped = samples.findIndex(({ length }) => length === 0);
    const fresh = samples
      .slice(0, stopped < 0 ? undefined : stopped)
      .flatMap((batch) => [...batch]);
    if (this.#sliceStart !== undefined && fresh.length > 0)
      this.#pace.note(fresh.length / Sample.Count, this.#budget.now() - this.#sliceStart);
    this.#sliceStart = undefined;
    const all = this.#pending.concat(fresh);
    this.#pending = all.splice(all.length - (all.length % (this.#running.length * Sample.Count)));
    tally.add(all, this.#running);
    if (all.length === 0 || this.#iterations < Math.max(DROP_FROM, this.#roundEnd)) return;
    const leader = this.#running.reduce((a, b) => (tally.merit(b) > tally.merit(a) ? b : a));
    for (const index of this.#running) {
      const behind = tally.merit(leader) - tally.merit(index);
      if (index === leader || index < this.#neverDropped) continue;
      if (behind < DROP_ERRORS * tally.gapError(leader, index)) continue;
      this.#gaps.set(index, {
        leader,
        win: tally.wins[leader]!.value - tally.wins[index]!.value,
        gain: tally.gains[leader]!.value - tally.gains[index]!.value,
      });
    }
    this.#running = this.#running.filter((index) => !this.#gaps.has(index));
  }

  /** Rounds end at the same iterations however they are cut up, so slices do not change the result. */
  #batches(parts: number, playouts: number): SimulationBatch[] {
    checkCount('parts', parts, 1);
    const first = this.#iterations;
    if (first >= this.#roundEnd) {
      const usual = Math.min(LONGEST_ROUND, Math.max(FIRST_ROUND, first >> 2));
      this.#roundEnd = Math.min(this.#limit, first + usual);
    }
    const moves = this.#running.map((index) => this.#candidates[index]!.move);
    const played = this.#pending.length / Sample.Count;
    if (played > 0 || playouts < moves.length) {
      return split(played, Math.min(moves.length, played + playouts), parts).map(([from, to]) => ({
        ...this.#task,
        moves: moves.slice(from, to),
        from: first,
        to: first + 1,
      }));
    }
    const end = Math.min(this.#roundEnd, first + Math.floor(playouts / moves.length));
    return split(first, end, parts).map(([from, to]) => ({ ...this.#task, moves, from, to }));
  }

  get #iterations(): number {
    return this.#tally.wins[this.#running[0]!]!.count;
  }

  /** A dropped candidate's own means are of fewer draws, and might put it ahead by luck. */
  #estimate(index: number): { win: number; gain: number } {
    if (this.#iterations === 0) {
      const { view } = this.#task;
      const gain = this.#candidates[index]!.equity;
      return { win: 1 - winChance(-spreadIn(view) - gain, flattenDict(view.unseen).length), gain };
    }
    const gap = this.#gaps.get(index);
    const ownWin = this.#tally.wins[index]!.value;
    if (!gap) return { win: ownWin, gain: this.#tally.gains[index]!.value };
    const { win, gain } = this.#estimate(gap.leader);
    // A move that lost every playout did not lose by luck.
    return { win: ownWin === 0 ? 0 : win - gap.win, gain: gain - gap.gain };
  }
}
