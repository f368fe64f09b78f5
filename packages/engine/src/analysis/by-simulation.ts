// Races the move that was played against the best moves by equity, all on the same draws. Playouts
// go where the verdict is in doubt, so that it does not change with the seed.
import type { SeatView } from '@tilerack/scrabble-utils';
import type { Engine } from '../engine.js';
import { runSimulationBatch, Sample } from '../simulation/batch.js';
import { Pace } from '../simulation/pace.js';
import { bestCandidates } from '../simulation/simulation.js';
import { byMerit, Mean, meritOf } from '../simulation/tally.js';
import { Budget, type Work } from '../sliced-search.js';
import { sameMoveAs } from '../turn-rules.js';
import type { Choice, Comparison, Effort, Valuation } from './comparison.js';
import { isMistakeOrWorse, isWideGap } from './grades.js';

const FINALISTS = 4;
/** More moves are looked at when there is more effort to spend. */
const RIVALS = { usual: 10, deep: 20, deepFromIterations: 1000, deepFromSeconds: 2 };
/** The first cut comes after this share of the iterations, or after so many against the clock. */
const FIRST_CUT = { share: 0.3, timed: 16 };
/** Each round takes the playouts up by this factor. */
const GROWTH = 1.5;
/** A verdict in doubt gets up to so many times the iterations. */
const MOST_EXTRA = 6;
/** A gap of fewer standard errors may be luck, as it is the largest of several. */
const CLEAR_ERRORS = 2.3;
/** By how many standard errors a mistake is ruled in, and ruled out: at a cut, and at the end. */
const ERRORS = { ruledIn: 1.5, cut: 2, ruledOut: 3 };
/** With so few tiles in the bag, most playouts end in a search and cost far more, so they get this share. */
const NEAR_THE_END = { bagSize: 14, share: 0.5 };
/** Fewer playouts than this do not outweigh a wide gap in equity. */
const FEW_PLAYOUTS = 16;
const BATCH_MILLISECONDS = 10;

/** A move with its playouts, in the order of the iterations. */
interface Runner extends Choice {
  readonly wins: number[];
  readonly gains: number[];
}

/** How far one move is ahead of another, over the iterations that both have had. */
class Gap {
  readonly wins = new Mean();
  readonly gains = new Mean();
  readonly merit = new Mean();

  constructor(ahead: Runner, behind: Runner) {
    for (let i = Math.min(ahead.wins.length, behind.wins.length) - 1; i >= 0; i--) {
      const win = ahead.wins[i]! - behind.wins[i]!;
      const gain = ahead.gains[i]! - behind.gains[i]!;
      this.wins.add(win);
      this.gains.add(gain);
      this.merit.add(meritOf(win, gain));
    }
  }

  get isClear(): boolean {
    // A few playouts say little about their own error, so the bar rises as Student's t does.
    const errors = CLEAR_ERRORS + 10 / Math.max(0, this.merit.count - 1);
    return this.merit.value > errors * this.merit.standardError;
  }

  /** Whether it would be a mistake, were the truth so many standard errors above the estimate. */
  isMistakeAt(errors: number): boolean {
    const at = ({ value, standardError }: Mean): number => value + errors * standardError;
    return at(this.merit) > 0 && isMistakeOrWorse(at(this.gains), at(this.wins));
  }
}

function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample) / samples.length;
}

/** Plays moves out, once round the table. */
class Race {
  readonly budget: Budget;
  readonly #engine: Engine;
  readonly #view: SeatView;
  readonly #seed: number;
  readonly #pace = new Pace(1);

  constructor(engine: Engine, view: SeatView, { seconds, now, seed }: Effort) {
    this.budget = new Budget({ seconds, now });
    this.#engine = engine;
    this.#view = view;
    this.#seed = seed;
  }

  /**
   * Takes them all to so many playouts. They go in step, so that time may run out at any point.
   *
   * @param needed - How many of them get a first playout, whatever the time.
   */
  *run(runners: readonly Runner[], to: number, needed = 0): Work {
    const { now, isOverdue } = this.budget;
    for (let from = runners[0]!.wins.length; from < to; from = runners[0]!.wins.length) {
      const size = Math.min(to - from, this.#pace.playoutsIn(BATCH_MILLISECONDS));
      const started = now();
      for (const [index, runner] of runners.entries()) {
        const mayStop = from > 0 || index >= needed;
        if (mayStop && (from > 0 ? this.budget.isSpent() : isOverdue())) return;
        this.#playOut(runner, from + size, mayStop ? isOverdue : undefined);
        yield;
      }
      this.#pace.note(size, (now() - started) / runners.length);
    }
  }

  /** A move that forfeits its points starts from a score that much lower. */
  #playOut({ move, forfeit, wins, gains }: Runner, to: number, shouldStop?: () => boolean): void {
    const { scores } = this.#view;
    const samples = runSimulationBatch(
      this.#engine,
      {
        view: { ...this.#view, scores: scores.with(0, scores[0]! - forfeit) },
        moves: [move],
        opponentTiles: [],
        plies: scores.length,
        seed: this.#seed,
        from: wins.length,
        to,
      },
      shouldStop,
    );
    for (let at = 0; at < samples.length; at += Sample.Count) {
      wins.push(samples[at + Sample.Win]!);
      gains.push(samples[at + Sample.Gain]! - forfeit);
    }
  }
}

/** Values the given moves beside the few best, by simulation. */
export function* compareBySimulation(
  engine: Engine,
  view: SeatView,
  choices: readonly Choice[],
  effort: Effort,
): Work<Comparison> {
  const { seconds, avoid } = effort;
  const isNearTheEnd = view.scores.length === 2 && view.bagSize <= NEAR_THE_END.bagSize;
  const iterations = Math.ceil(effort.iterations * (isNearTheEnd ? NEAR_THE_END.share : 1));
  const race = new Race(engine, view, effort);
  const isDeep =
    iterations < Infinity
      ? iterations >= RIVALS.deepFromIterations
      : seconds >= RIVALS.deepFromSeconds;
  const isPlayed = choices[0] ? sameMoveAs(choices[0].move, view) : () => false;
  const enter = (choice: Choice): Runner => ({ ...choice, wins: [], gains: [] });
  const given = choices.map(enter);
  const candidates = bestCandidates(engine, view, {
    top: isDeep ? RIVALS.deep : RIVALS.usual,
    avoid,
  });
  let rivals = candidates
    .filter(({ move }) => !isPlayed(move))
    .map(({ move }) => enter({ move, forfeit: 0 }));
  // The others are measured against the move played or, where that is not known, the first of them.
  const anchor = given[0] ?? rivals[0]!;
  const valueOf = (runner: Runner): Valuation => {
    const { wins, gains } = new Gap(runner, anchor);
    const winChance = Math.min(1, Math.max(0, mean(anchor.wins) + wins.value));
    return { move: runner.move, winChance, equity: mean(anchor.gains) + gains.value, exact: false };
  };
  const leaders = (): Runner[] =>
    rivals.toSorted((a, b) => byMerit(valueOf(a), valueOf(b))).slice(0, FINALISTS);
  // A clear loss is never called close, so it is settled unless it is on the edge of a mistake.
  const isSettled = (): boolean => {
    const gaps = rivals.map((rival) => new Gap(rival, anchor));
    const isMistakeAt = (errors: number): boolean => gaps.some((gap) => gap.isMistakeAt(errors));
    return gaps.some(({ isClear }) => isClear) && (!isMistakeAt(0) || isMistakeAt(-ERRORS.ruledIn));
  };
  const inDoubt = (runners: readonly Runner[], errors: number): Runner[] =>
    given.length === 0 || isSettled()
      ? []
      : runners.filter((rival) => new Gap(rival, anchor).isMistakeAt(errors));

  let to = iterations < Infinity ? Math.ceil(FIRST_CUT.share * iterations) : FIRST_CUT.timed;
  for (; ; to = Math.min(iterations, Math.ceil(GROWTH * to))) {
    yield* race.run([...new Set([anchor, ...given, ...rivals])], to, given.length || 1);
    rivals = rivals.filter(({ wins }) => wins.length > 0);
    if (to === iterations || race.budget.isSpent()) break;
    rivals = [...new Set([...leaders(), ...inDoubt(rivals, ERRORS.cut)])];
  }
  let doubtful = inDoubt(rivals, ERRORS.ruledOut);
  while (doubtful.length > 0 && to < MOST_EXTRA * iterations && !race.budget.isSpent()) {
    to = Math.min(MOST_EXTRA * iterations, Math.ceil(GROWTH * to));
    yield* race.run([anchor, ...doubtful], to);
    doubtful = inDoubt(doubtful, ERRORS.ruledOut);
  }
  return {
    method: 'simulation',
    given: given.map(valueOf),
    others: leaders().map(valueOf),
    isHasty:
      anchor.wins.length < FEW_PLAYOUTS &&
      isWideGap(candidates[0]!.equity - engine.evaluate(view, anchor.move).equity, 0),
    // If any move is clearly better, then the best of them is.
    isClearlyBetter: () => rivals.some((rival) => new Gap(rival, anchor).isClear),
  };
}
