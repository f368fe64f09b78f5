import { randomInt } from 'node:crypto';
import { type SimulatedMove, SIMULATION_LIMITS, type SimulationResult } from '@tilerack/engine';
import { formatMove, formatTiles } from '@tilerack/notation';
import type { Computer, SimulateJob, SimulationReport } from '@tilerack/session';
import { UserError } from '../../files/errors.js';
import { loadLeaves } from '../../load/load-leaves.js';
import type { CommonOptions } from '../../load/options.js';
import { readLivePosition } from '../../load/positions/late-position.js';
import { print, printJson, warn } from '../../terminal/output.js';
import { counted, percent } from '../../terminal/phrases.js';
import { withProgress } from '../../terminal/progress.js';
import { formatTable } from '../../terminal/text-table.js';
import { cancelOnCtrlC } from '../../terminal/until-interrupted.js';
import { computerOnThreads, countThreads, runAndClose } from '../../threads/start-computer.js';

interface SimulateOptions extends CommonOptions {
  readonly plies: number;
  readonly iterations?: number;
  readonly top: number;
}

/** A round is too short to share among more. */
const MOST_THREADS = 32;

function asJson(move: SimulatedMove): unknown {
  return {
    move: formatMove(move.move),
    winPercent: 100 * move.winChance,
    winPercentError: 100 * move.winChanceError,
    equity: move.equity,
    equityError: move.equityError,
    score: move.score,
    leave: formatTiles(move.leave),
    staticEquity: move.staticEquity,
    iterations: move.iterations,
    dropped: move.dropped,
  };
}

function formatRanking({ moves }: SimulationResult): string {
  const withError = (value: number, error: number): string =>
    `${value.toFixed(1)} ±${error.toFixed(1)}`;
  const rows = moves.map((move) => [
    formatMove(move.move),
    move.words[0] ?? move.move.type,
    String(move.score),
    formatTiles(move.leave),
    withError(100 * move.winChance, 100 * move.winChanceError),
    withError(move.equity, move.equityError),
    String(move.iterations),
  ]);
  const heading = ['Move', 'Word', 'Score', 'Leave', 'Win %', 'Equity', 'Playouts'];
  return formatTable([heading, ...rows], 'llrlrrr');
}

function describeLeader({ iterations, moves: [leader] }: SimulationResult): string {
  return `${formatMove(leader!.move)} leads with ${percent(leader!.winChance)}% after ${iterations}`;
}

function simulateWithProgress(
  computer: Computer,
  job: SimulateJob,
  signal: AbortSignal,
): Promise<SimulationReport> {
  return withProgress('Simulating', (progress) =>
    computer.simulate(job, {
      signal,
      onProgress: (report) => progress.update(report.fraction, describeLeader(report)),
    }),
  );
}

/** The library would refuse these too, but by its own names, and only once the words are loaded. */
function checkLimits({ top, plies }: SimulateOptions): void {
  const check = (option: string, value: number, most: number): void => {
    if (value > most) throw new UserError(`${option} must be from 1 to ${most}, not ${value}.`);
  };
  check('--top', top, SIMULATION_LIMITS.candidates);
  check('--plies', plies, SIMULATION_LIMITS.plies);
}

/** `scrabble simulate`. */
export async function simulatePosition(text: string, options: SimulateOptions): Promise<void> {
  checkLimits(options);
  const { top, plies, iterations, time: seconds, seed = randomInt(2 ** 32) } = options;
  const { cgp, view, ...position } = await readLivePosition(text, options);
  const { rules } = view;
  const lexicon = await position.lexicon();
  const leaves = [await loadLeaves(options.leaves, rules.tileSet)];
  if (view.bagSize === 0 && view.scores.length === 2) {
    warn('The bag is empty, so scrabble endgame can give the exact answer.');
  }

  const threads = countThreads(options.threads, Math.min(MOST_THREADS, iterations ?? Infinity));
  const opponentTiles = cgp.racks[1];
  const job = { setup: { rules }, view, top, plies, iterations, seconds, seed, opponentTiles };
  const { result, interrupted } = await runAndClose(
    computerOnThreads({ lexicon, leaves }, threads),
    (computer) => cancelOnCtrlC((signal) => simulateWithProgress(computer, job, signal)),
  );
  if (result.iterations === 0) throw new UserError('Interrupted before any move was played out.');
  if (interrupted) warn('Interrupted: this is the ranking so far.');
  if (options.json) {
    return printJson({
      iterations: result.iterations,
      plies,
      simulatedPlies: result.plies,
      seed,
      interrupted,
      moves: result.moves.map(asJson),
    });
  }
  print(formatRanking(result));
  print(`${counted(result.iterations, 'iteration')}, ${plies} deep. Seed ${seed}.`);
  print('± is one standard error. A move with fewer playouts fell too far behind.');
  // On standard error, so that the results of a seeded run are always the same.
  const pace = counted(Math.round(result.plies / result.seconds), 'move');
  warn(`${result.seconds.toFixed(1)} s on ${counted(threads, 'thread')}: ${pace} a second.`);
}
