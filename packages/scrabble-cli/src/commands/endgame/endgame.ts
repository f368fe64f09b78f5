import type { Computer, Solution, SolveJob } from '@tilerack/session';
import { UserError } from '../../files/errors.js';
import { loadLeaves } from '../../load/load-leaves.js';
import type { CommonOptions } from '../../load/options.js';
import { readLivePosition, sayIfZerosMatter } from '../../load/positions/late-position.js';
import { print, printJson, warn } from '../../terminal/output.js';
import { counted } from '../../terminal/phrases.js';
import { withProgress } from '../../terminal/progress.js';
import { cancelOnCtrlC } from '../../terminal/until-interrupted.js';
import { computerOnThreads, runAndClose } from '../../threads/start-computer.js';
import { describeLeader, formatSolution, solutionAsJson } from './render.js';

interface EndgameOptions extends CommonOptions {
  readonly top?: number;
}

/** Playing out slowly against a stuck tile can take any time to prove, and a script must not hang. */
const DEFAULT_SECONDS = 60;
const TICK_MILLISECONDS = 100;

/** A deep search reports seldom, so the bar follows the clock. */
function solveWithProgress(
  computer: Computer,
  job: SolveJob & { seconds: number },
  signal: AbortSignal,
): Promise<Solution> {
  return withProgress('Solving', (progress) => {
    const start = performance.now();
    let best: Solution | undefined;
    const ticker = setInterval(() => {
      const fraction = Math.min(1, (performance.now() - start) / 1000 / job.seconds);
      if (best) progress.update(fraction, `of ${job.seconds} s: ${describeLeader(best)}`);
    }, TICK_MILLISECONDS);
    return computer
      .solve(job, { signal, onProgress: (solution) => (best = solution) })
      .finally(() => clearInterval(ticker));
  });
}

/** `scrabble endgame`. */
export async function solvePosition(text: string, options: EndgameOptions): Promise<void> {
  const { top, time: seconds = DEFAULT_SECONDS } = options;
  const { cgp, view, ...position } = await readLivePosition(text, options);
  if (view.bagSize > 1) {
    throw new UserError(
      `The bag holds ${counted(view.bagSize, 'tile')}, and endgame takes one at most: try scrabble simulate.`,
    );
  }
  if (view.bagSize === 1 && cgp.racks[1]?.length) {
    warn("The other rack is taken as unseen: each of its tiles is tried as the bag's.");
  }
  sayIfZerosMatter(view, options);
  const { rules } = view;
  const lexicon = await position.lexicon();
  const leaves = [await loadLeaves(options.leaves, rules.tileSet)];

  const start = performance.now();
  const job = { setup: { rules }, view, seconds, top };
  const { result: solution, interrupted } = await runAndClose(
    computerOnThreads({ lexicon, leaves }, 1),
    (computer) => cancelOnCtrlC((signal) => solveWithProgress(computer, job, signal)),
  );
  if (interrupted) warn('Interrupted: this is the best so far.');
  const isExact = Array.isArray(solution) ? solution.every(({ exact }) => exact) : solution.exact;
  if (!isExact && !interrupted && performance.now() - start >= 1000 * seconds) {
    warn(`Out of time after ${seconds} s: this is the best so far. --time allows longer.`);
  }
  if (options.json) printJson(solutionAsJson(solution));
  else print(formatSolution(solution, view));
}
