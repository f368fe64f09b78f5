// Fits the network by temporal differences: a move's outlook should be what the same player's is a
// turn later. The gaps between a trial's moves count most, since only they decide a choice.
import type { Random } from '@tilerack/scrabble-utils';
import { Network } from '../src/evaluation/network.js';
import { Outlook, OUTPUT_UNITS } from '../src/evaluation/outlook.js';
import { shuffle } from '../src/multisets.js';
import { logistic } from '../src/simulation/win-chance.js';
import { Descent } from './descent.js';
import type { Tape } from './tape.js';
import { MOVES_TRIED, type Trials } from './trials.js';

export const TUNING = {
  /** The first step's size. It falls to 0. */
  stepSize: 0.002,
  trialsPerStep: 256,
  /** What the error that a trial's moves share counts for, beside the gaps. */
  sharedError: 0.3,
  /** What the margin's error counts for, in the network's units, beside that of the win. */
  marginWeight: 0.01,
};

interface Forecast {
  readonly margin: number;
  readonly winChance: number;
}

/** One move of the current trial. */
interface Line {
  readonly outlook: Outlook;
  /** Each move has its own network, which keeps its units' values for the gradient. */
  readonly network: Network;
  readonly later: Outlook;
}

/** Each forecast less the outlook a turn later, and less a share of the mean of those errors. */
function errorsOf(
  forecasts: readonly Forecast[],
  lines: readonly Line[],
  share: number,
): Forecast[] {
  const [margins, chances] = (['margin', 'winChance'] as const).map((key) => {
    const errors = forecasts.map((forecast, i) => forecast[key] - lines[i]!.later[key]);
    const mean = errors.reduce((a, b) => a + b) / errors.length;
    return errors.map((error) => error - share * mean);
  });
  return margins!.map((margin, i) => ({ margin, winChance: chances![i]! }));
}

/** Makes the function that judges the moves of the trial that starts at some place on a tape. */
function createJudge(weights: Float32Array): (tape: Tape, start: number) => readonly Line[] {
  const lines = Array.from({ length: MOVES_TRIED }, () => ({
    outlook: new Outlook(),
    network: new Network(weights),
    later: new Outlook(),
  }));
  return (tape, at) => {
    for (const { outlook, network, later } of lines) {
      at = tape.read(tape.read(at, outlook), later);
      later.judge(network);
      outlook.judge(network);
    }
    return lines;
  };
}

/** Goes through all the trials so many times, and returns the weights. */
export function learnEvaluation(
  tapes: readonly Trials[],
  passes: number,
  random: Random,
): Float32Array {
  const descent = new Descent(random);
  const judge = createJudge(descent.weights);
  const { margin: points, sureness, odds } = OUTPUT_UNITS;
  const total = passes * tapes.reduce((sum, { starts }) => sum + starts.length, 0);
  for (let done = 0, turn = 0; done < total; turn++) {
    const { tape, starts } = tapes[turn % tapes.length]!;
    for (const start of shuffle([...starts], random)) {
      const lines = judge(tape, start);
      const outlooks = lines.map(({ outlook }) => outlook);
      errorsOf(outlooks, lines, 1 - TUNING.sharedError).forEach((error, i) => {
        const { features, margin, slope } = outlooks[i]!;
        descent.add(lines[i]!.network, features, [
          error.winChance * slope * points + (TUNING.marginWeight * error.margin) / points,
          error.winChance * margin * slope * sureness,
          error.winChance * odds,
        ]);
      });
      if (++done % TUNING.trialsPerStep === 0) descent.step(TUNING.stepSize * (1 - done / total));
    }
  }
  return descent.weights;
}

/** How far below plain equity's the weights bring the mean squared error in the gaps between moves. */
export function gainOverEquity(weights: Float32Array, { tape, starts }: Trials): Forecast {
  const judge = createJudge(weights);
  const count = starts.length * MOVES_TRIED;
  const gain = { margin: 0, winChance: 0 };
  for (const start of starts) {
    const lines = judge(tape, start);
    const outlooks = lines.map(({ outlook }) => outlook);
    const byEquity = outlooks.map(({ plainMargin: margin, scale }) => ({
      margin,
      winChance: logistic(margin / scale),
    }));
    const learnt = errorsOf(outlooks, lines, 1);
    errorsOf(byEquity, lines, 1).forEach((plain, i) => {
      for (const key of ['margin', 'winChance'] as const)
        gain[key] += (plain[key] ** 2 - learnt[i]![key] ** 2) / count;
    });
  }
  return gain;
}
