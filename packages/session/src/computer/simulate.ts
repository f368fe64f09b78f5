import { ValueError } from '@tilerack/board-utils';
import { runSimulationBatch, Simulation } from '@tilerack/engine';
import { type Engines, sharedTable } from './engines.js';
import type { SimulationReport } from './jobs.js';
import type { Input, TaskContext } from './tasks.js';

const DEFAULT_ITERATIONS = 1000;
/** Rounds vary, so the last is aimed a little short of the deadline. */
const MARGIN = 0.8;
/** How many replies are found between pauses. */
const SLICE_PLIES = 1280;

/** Plays out a batch, a few iterations at a time. Cancelled, it stops short. */
export async function playOut(
  engines: Engines,
  { setup, table, batch }: Input<'playouts'>,
  { pause, isCancelled }: Pick<TaskContext<'playouts'>, 'pause' | 'isCancelled'>,
): Promise<Float64Array[]> {
  const engine = await engines.spedUp(setup, undefined, table);
  const step = Math.ceil(SLICE_PLIES / (batch.moves.length * batch.plies));
  const samples: Float64Array[] = [];
  for (let { from } = batch; from < batch.to && !isCancelled(); from += step) {
    const to = Math.min(batch.to, from + step);
    samples.push(runSimulationBatch(engine, { ...batch, from, to }));
    await pause();
  }
  return samples;
}

/** Leads a simulation. Of each round it plays one batch itself, and delegates the rest. */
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
  const simulation = new Simulation(engine, view, { ...options, candidates: top, iterations });
  const start = performance.now();
  const deadline = start + 1000 * seconds;
  const report = (): SimulationReport => {
    const { result } = simulation;
    const spent = (performance.now() - start) / 1000;
    const fraction = Math.min(1, Math.max(result.iterations / iterations, spent / seconds));
    return { ...result, seconds: spent, fraction };
  };
  // Against the clock, rounds start small and at most double, as the pace is not yet known.
  let most = seconds < Infinity ? threads : Infinity;
  while (!simulation.isDone) {
    const batches = simulation.nextRound(threads, most);
    const before = performance.now();
    const others = batches
      .slice(1)
      .map((batch) => delegate('playouts', { setup, table, batch }, cancelling));
    const own = playOut(engines, { setup, table, batch: batches[0]! }, context);
    const samples = await Promise.all([own, ...others]);
    // Some of its batches may have stopped short, so the round does not count.
    if (isCancelled()) break;
    simulation.record(samples.flat());
    onProgress?.(report());
    const now = performance.now();
    if (now >= deadline) break;
    if (seconds === Infinity) continue;
    const size = batches.at(-1)!.to - batches[0]!.from;
    const fits = Math.floor((MARGIN * size * (deadline - now)) / (now - before));
    most = Math.max(threads, Math.min(2 * size, fits));
  }
  return report();
}
