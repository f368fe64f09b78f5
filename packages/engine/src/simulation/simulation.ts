import { ValueError } from '@tilerack/board-utils';
import { countOccurrences, flattenDict, isSubset } from '@tilerack/dicts-utils';
import type { Move, SeatView, WordList } from '@tilerack/scrabble-utils';
import { checkCount, checkEngine, checkSeed, checkView, frozenCopy } from '../arguments.js';
import type { Engine, MoveQuery, RankedMove } from '../engine.js';
import { turnsToStallIn } from '../turn-rules.js';
import type { SimulationBatch } from './batch.js';
import { byMerit, Tally } from './tally.js';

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
  /** How many replies follow each; by default 2. Once the bag is empty, play goes on to the end. */
  readonly plies?: number;
  /** Stops after so many. The result then depends only on the seed, however the work was shared. */
  readonly iterations?: number;
  /** Decides the draws; by default 0. */
  readonly seed?: number;
  /** Tiles known to be on the next player's rack. */
  readonly opponentTiles?: readonly string[];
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
  /** Its standard error. */
  readonly winChanceError: number;
  /** How many times it was played out. */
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

/** How far a dropped candidate was behind the one that led then. */
interface Gap {
  readonly leader: number;
  readonly win: number;
  readonly gain: number;
}

/** Equity does not know that a pass can win the game. */
function bestCandidates(engine: Engine, view: SeatView, query: MoveQuery): RankedMove[] {
  const best = engine.moves(view, query);
  if (turnsToStallIn(view) !== 1 || best.some(({ move }) => move.type === 'pass')) return best;
  return [...best, engine.evaluate(view, { type: 'pass' })];
}

/**
 * A Monte Carlo ranking of moves, in rounds whose work can be shared among threads: take
 * {@link Simulation.nextRound}, give each batch to {@link runSimulationBatch} anywhere, and hand the
 * samples to {@link Simulation.record}. In one thread, {@link simulate} does all that.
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
export class Simulation {
  readonly #task: Omit<SimulationBatch, 'moves' | 'from' | 'to'>;
  readonly #candidates: readonly RankedMove[];
  readonly #tally: Tally;
  readonly #limit: number;
  readonly #keepAll: boolean;
  readonly #gaps = new Map<number, Gap>();
  #running: number[];

  /** @throws `ValueError` for numbers past {@link SIMULATION_LIMITS}, or tiles that are not there. */
  constructor(engine: Engine, view: SeatView, options: SimulationOptions = {}) {
    const {
      candidates = 10,
      plies = 2,
      iterations = Infinity,
      seed = 0,
      opponentTiles = [],
      avoid,
    } = options;
    const count = typeof candidates === 'number' ? candidates : candidates.length;
    checkCount('candidates', count, 1, SIMULATION_LIMITS.candidates);
    checkCount('plies', plies, 1, SIMULATION_LIMITS.plies);
    checkCount('iterations', iterations, 1);
    checkSeed(seed);
    checkEngine(engine);
    checkView(view);
    if (flattenDict(view.rack).length === 0)
      throw new ValueError('The rack of the player on turn is not known.');
    if (
      opponentTiles.length > view.tileCounts[1]! ||
      !isSubset(countOccurrences(opponentTiles), view.unseen)
    ) {
      throw new ValueError(`The other rack cannot hold ${opponentTiles.join(' ')}.`);
    }
    this.#candidates = frozenCopy(
      typeof candidates === 'number'
        ? bestCandidates(engine, view, { top: candidates, avoid })
        : candidates.map((move) => engine.evaluate(view, move)),
    );
    this.#task = frozenCopy({ view, opponentTiles, plies, seed });
    this.#tally = new Tally(this.#candidates.length);
    this.#limit = iterations;
    this.#keepAll = options.keepAll ?? false;
    this.#running = [...this.#candidates.keys()];
  }

  /** Whether it has run the iterations asked for. Without a number, whether one candidate is left. */
  get isDone(): boolean {
    if (this.#limit < Infinity) return this.#iterations >= this.#limit;
    return this.#running.length === 1 && this.#iterations > 0;
  }

  /** The ranking so far. */
  get result(): SimulationResult {
    const { wins, gains, plies } = this.#tally;
    const moves = this.#candidates.map((candidate, index): SimulatedMove => {
      const { win, gain } = this.#estimate(index);
      return {
        ...candidate,
        staticEquity: candidate.equity,
        equity: gain,
        equityError: gains[index]!.standardError,
        winChance: Math.min(1, Math.max(0, win)),
        winChanceError: wins[index]!.standardError,
        iterations: wins[index]!.count,
        dropped: this.#gaps.has(index),
      };
    });
    moves.sort(byMerit);
    return { iterations: this.#iterations, plies, moves };
  }

  /**
   * The next round's work, as up to `parts` batches.
   *
   * @param most - Cuts the round short at so many iterations, to meet a deadline.
   */
  nextRound(parts = 1, most = Infinity): SimulationBatch[] {
    const first = this.#iterations;
    const usual = Math.min(LONGEST_ROUND, Math.max(FIRST_ROUND, first >> 2));
    const size = Math.min(usual, most, this.#limit - first);
    const moves = this.#running.map((index) => this.#candidates[index]!.move);
    const bound = (part: number): number => first + Math.floor((size * part) / parts);
    return Array.from({ length: parts }, (_, part) => ({
      ...this.#task,
      moves,
      from: bound(part),
      to: bound(part + 1),
    })).filter(({ from, to }) => to > from);
  }

  /** Takes the samples of a round's batches, in their order, and drops the candidates that cannot win. */
  record(samples: readonly Float64Array[]): void {
    const tally = this.#tally;
    for (const batch of samples) tally.add(batch, this.#running);
    if (this.#keepAll || this.#iterations < DROP_FROM) return;
    const leader = this.#running.reduce((a, b) => (tally.merit(b) > tally.merit(a) ? b : a));
    for (const index of this.#running) {
      const behind = tally.merit(leader) - tally.merit(index);
      if (index === leader || behind < DROP_ERRORS * tally.gapError(leader, index)) continue;
      this.#gaps.set(index, {
        leader,
        win: tally.wins[leader]!.value - tally.wins[index]!.value,
        gain: tally.gains[leader]!.value - tally.gains[index]!.value,
      });
    }
    this.#running = this.#running.filter((index) => !this.#gaps.has(index));
  }

  get #iterations(): number {
    return this.#tally.wins[this.#running[0]!]!.count;
  }

  /** A dropped candidate's own means are of fewer draws, and might put it ahead by luck. */
  #estimate(index: number): { win: number; gain: number } {
    const gap = this.#gaps.get(index);
    const ownWin = this.#tally.wins[index]!.value;
    if (!gap) return { win: ownWin, gain: this.#tally.gains[index]!.value };
    const { win, gain } = this.#estimate(gap.leader);
    // A move that lost every playout did not lose by luck.
    return { win: ownWin === 0 ? 0 : win - gap.win, gain: gain - gap.gain };
  }
}
