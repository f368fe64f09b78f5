import type { SeatView } from '@tilerack/scrabble-utils';
import { checkEngine, checkLimit } from '../arguments.js';
import type { Engine } from '../engine.js';
import { runSimulationBatch } from './batch.js';
import { Simulation, type SimulationOptions, type SimulationResult } from './simulation.js';

/**
 * What to simulate, and for how long.
 *
 * @category Simulation
 */
export interface SimulateOptions extends SimulationOptions {
  /** Stops after so long. With neither this nor `iterations`, it runs 500 iterations. */
  readonly seconds?: number;
  /** The clock, in milliseconds. By default `performance.now`. */
  readonly now?: () => number;
  /** Stops it after the round in hand, with the result so far. */
  readonly signal?: AbortSignal;
  /** Called after each round. */
  readonly onProgress?: (result: SimulationResult) => void;
}

const DEFAULT_ITERATIONS = 500;
/** Before the pace is known, a round against the clock is this short. */
const TRIAL_ITERATIONS = 2;

/**
 * Ranks moves by playing each out many times, with the unseen tiles dealt at random and the best
 * replies by equity. It speeds the engine up first, and runs in this thread.
 *
 * @category Simulation
 * @example
 * ```ts
 * import { createView } from '@tilerack/scrabble-utils';
 * import { loadLexicon } from '@tilerack/words-en';
 * const engine = new Engine({ lexicon: await loadLexicon() });
 * const { moves } = simulate(engine, createView({ racks: [[...'MUZJIKS']] }), { iterations: 50 });
 * moves[0].score; // => 128
 * ```
 */
export function simulate(
  engine: Engine,
  view: SeatView,
  options: SimulateOptions = {},
): SimulationResult {
  const { seconds, now = () => performance.now(), signal, onProgress } = options;
  checkEngine(engine);
  checkLimit('seconds', seconds);
  const deadline = now() + 1000 * (seconds ?? Infinity);
  const iterations = options.iterations ?? (seconds === undefined ? DEFAULT_ITERATIONS : undefined);
  engine.speedUp();
  const simulation = new Simulation(engine, view, { ...options, iterations });
  let most = seconds === undefined ? Infinity : TRIAL_ITERATIONS;
  do {
    const started = now();
    const batch = simulation.nextRound(1, most)[0]!;
    simulation.record([runSimulationBatch(engine, batch)]);
    onProgress?.(simulation.result);
    const pace = Math.max(1e-3, now() - started) / (batch.to - batch.from);
    // Aim a little short, as rounds vary.
    most = Math.floor((0.8 * (deadline - now())) / pace);
  } while (!simulation.isDone && most >= 1 && !signal?.aborted);
  return simulation.result;
}
