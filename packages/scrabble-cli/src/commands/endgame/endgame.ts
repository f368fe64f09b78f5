import { loadLeaves } from '../../load/load-leaves.js';
import { UserError } from '../../files/errors.js';
import { print, printJson, warn } from '../../terminal/output.js';
import { counted } from '../../terminal/phrases.js';
import { readLivePosition, sayIfZerosMatter } from '../../load/positions/late-position.js';
import type { CommonOptions } from '../../load/options.js';
import { formatSolution, solutionAsJson } from './render.js';
import { watchJob } from './watch-job.js';

interface EndgameOptions extends CommonOptions {
  readonly top?: number;
}

/** Playing out slowly against a stuck tile can take any time to prove, and a script must not hang. */
const DEFAULT_SECONDS = 60;

/** `scrabble endgame`. */
export async function solvePosition(text: string, options: EndgameOptions): Promise<void> {
  const { top, time: seconds = DEFAULT_SECONDS } = options;
  // The worker needs the leaves, which an engine does not give back, so they are loaded here.
  const { cgp, view, ...position } = await readLivePosition(text, {
    ...options,
    leaves: undefined,
  });
  if (view.bagSize > 1) {
    throw new UserError(
      `The bag holds ${counted(view.bagSize, 'tile')}, and endgame takes one at most: try scrabble simulate.`,
    );
  }
  if (view.bagSize === 1 && cgp.racks[1]?.length) {
    warn("The other rack is taken as unseen: each of its tiles is tried as the bag's.");
  }
  sayIfZerosMatter(view, options);
  const { lexicon, rules } = await position.engine();
  const leaves = await loadLeaves(options.leaves, rules.tileSet);

  const start = performance.now();
  const { solution, interrupted } = await watchJob({ lexicon, rules, leaves, view, seconds, top });
  if (interrupted) warn('Interrupted: this is the best so far.');
  const isExact = Array.isArray(solution) ? solution.every(({ exact }) => exact) : solution.exact;
  if (!isExact && !interrupted && performance.now() - start >= 1000 * seconds) {
    warn(`Out of time after ${seconds} s: this is the best so far. --time allows longer.`);
  }
  if (options.json) printJson(solutionAsJson(solution));
  else print(formatSolution(solution, view));
}
