import type { Simulation, SimulationBatch, SimulationResult } from '@tilerack/engine';
import type { SharedEngine } from '../../threads/engine-threads.js';
import { startProgress } from '../../terminal/progress.js';
import { untilInterrupted } from '../../terminal/until-interrupted.js';
import { openWorkerPool } from '../../threads/worker-pool.js';

/** How to run a simulation. */
export interface SimulationRun {
  readonly shared: SharedEngine;
  readonly threads: number;
  readonly seconds: number;
  /** What the simulation was made with, for the progress bar. */
  readonly iterations: number;
  describe(result: SimulationResult): string;
}

/** Rounds vary, so the last is aimed a little short of the deadline. */
const MARGIN = 0.8;

/** Runs a simulation's rounds on worker threads until it is done, time is up, or Ctrl-C. */
export async function runSimulation(
  simulation: Simulation,
  { shared, threads, seconds, iterations, describe }: SimulationRun,
): Promise<'done' | 'interrupted'> {
  const pool = openWorkerPool<SimulationBatch, Float64Array>('simulate', shared, threads);
  const progress = startProgress('Simulating');
  let isWanted = true;
  const runRounds = async (): Promise<void> => {
    const start = performance.now();
    const deadline = start + 1000 * seconds;
    // Against the clock, rounds start small and at most double, as the pace is not yet known.
    let most = seconds < Infinity ? threads : Infinity;
    while (isWanted && !simulation.isDone) {
      const batches = simulation.nextRound(threads, most);
      const before = performance.now();
      const samples = await Promise.all(batches.map((batch) => pool.run(batch)));
      if (!isWanted) return;
      simulation.record(samples);
      const { result } = simulation;
      const now = performance.now();
      const spent = Math.max(result.iterations / iterations, (now - start) / (1000 * seconds));
      progress.update(Math.min(1, spent), describe(result));
      if (now >= deadline) return;
      if (seconds === Infinity) continue;
      const size = batches.at(-1)!.to - batches[0]!.from;
      const fits = Math.floor((MARGIN * size * (deadline - now)) / (now - before));
      most = Math.max(threads, Math.min(2 * size, fits));
    }
  };
  try {
    return await untilInterrupted(runRounds());
  } finally {
    isWanted = false;
    progress.finish();
    await pool.close();
  }
}
