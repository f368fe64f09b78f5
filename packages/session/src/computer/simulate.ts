import { ValueError } from '@tilerack/board-utils';
import { runSimulationBatch, Simulation } from '@tilerack/engine';
import { type Engines, sharedTable } from './engines.js';
import type { SimulationReport } from './jobs.js';
import type { Input, TaskContext } from './tasks.js';

const DEFAULT_ITERATIONS = 1000;

/** Plays out a batch, which is one slice's work. Cancelled or out of time, it gives no samples. */
export async function playOut(
  engines: Engines,
  { setup, table, batch, seconds }: Input<'playouts'>,
  { pause, isCancelled }: Pick<TaskContext<'playouts'>, 'pause' | 'isCancelled'>,
): Promise<Float64Array[]> {
  const deadline = performance.now() + 1000 * seconds;
  const shouldStop = (): boolean => isCancelled() || performance.now() > deadline;
  const engine = await engines.spedUp(setup, undefined, table);
  const samples = isCancelled() ? [] : [runSimulationBatch(engine, batch, shouldStop)];
  await pause();
  return samples;
}

/** Leads a simulation. Of each slice it plays one batch itself, and delegates the rest. */
export async function simulate(
  engines: Engines,
  { setup, view, top, threads, seconds = Infinity, ...options }: Input<'simulate'>,
  context: TaskContext<'simulate'>,
): Promise<SimulationReport> {
  if (!(seconds > 0)) throw new ValueError(`The time must be above 0, not ${seconds}.`);
  const { iterations = seconds < Infinity ? Infinity : DEFAULT_ITERATIONS } = options;
  const { delegate, signal, stop, isCancelled, onProgress } = context;
  const cancelling = stop ? { stop } : { signal };
  const engine = await engines.spedUp(setup);
  const table = sharedTable(engine);
  const simulation = new Simulation(engine, view, {
    ...options,
    candidates: top,
    iterations,
    seconds,
  });
  const start = performance.now();
  const report = (): SimulationReport => {
    const { result } = simulation;
    const spent = (performance.now() - start) / 1000;
    const fraction = Math.min(1, Math.max(result.iterations / iterations, spent / seconds));
    return { ...result, seconds: spent, fraction };
  };
  while (!simulation.isDone) {
    const batches = simulation.nextSlice(threads);
    const task = { setup, table, seconds: seconds - (performance.now() - start) / 1000 };
    const others = batches
      .slice(1)
      .map((batch) => delegate('playouts', { ...task, batch }, cancelling));
    const own = playOut(engines, { ...task, batch: batches[0]! }, context);
    const samples = await Promise.all([own, ...others]);
    // Some of its batches may not have been played, so the slice does not count.
    if (isCancelled()) break;
    simulation.record(samples.flat());
    onProgress?.(report());
  }
  return report();
}
