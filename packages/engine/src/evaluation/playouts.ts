import type { SeatView } from '@tilerack/scrabble-utils';
import type { Kernel } from '../kernel/kernel.js';
import {
  Budget,
  type SearchLimits,
  type SlicedSearch,
  Slicer,
  until,
  type Work,
} from '../sliced-search.js';
import { Dealer, type DealOptions } from './dealer.js';
import type { Start } from './lookahead.js';
import { type Candidate, evaluationOf } from './ranking.js';

/** How to play out in one phase of the game. The figures were measured on self-play. */
interface Phase {
  /** It lasts while the bag holds at least so many tiles. */
  readonly bagSize: number;
  /** How many times a reply and a move follow a candidate. More would add noise, and next to nothing else. */
  readonly rounds: number;
  /** How many candidates start, and how many points behind the first they may be. */
  readonly candidates: number;
  readonly points: number;
  /** An outlook weighs as much as so many playouts: their variance over that of its error. */
  readonly trust: number;
}

const PHASES: readonly Phase[] = [
  { bagSize: 25, rounds: 1, candidates: 7, points: 6, trust: 65 },
  { bagSize: 14, rounds: 1, candidates: 8, points: 8, trust: 40 },
  { bagSize: 7, rounds: 2, candidates: 10, points: 16, trust: 45 },
  { bagSize: 0, rounds: 2, candidates: 20, points: 30, trust: 11 },
];

/** A candidate is dropped when it is this many standard errors behind. */
const DROP_ERRORS = 2;
/** With no limit on time, the field narrows over so many deals. */
const UNTIMED_DEALS = 10_000;

/** How long to play out for, and how many times the usual breadth to start with. */
export interface PlayoutOptions extends SearchLimits, DealOptions {
  readonly seconds: number;
  readonly growth: number;
}

/** A candidate whose merit is as the playouts have it. */
interface Contender extends Candidate {
  /** Over its playouts: the merit at the end, less that of its outlook. */
  surprise: number;
  /** That of its outlook. */
  readonly firstMerit: number;
  merit: number;
}

/**
 * Races candidates by playouts on the same deals, each judged by the evaluation where it stops.
 * The field narrows as the time runs out, and the race ends as soon as one candidate is left.
 */
export class Playouts implements SlicedSearch<readonly Candidate[]> {
  readonly #kernel: Kernel;
  readonly #view: SeatView;
  readonly #options: PlayoutOptions;
  readonly #phase: Phase;
  readonly #budget: Budget;
  readonly #slicer: Slicer;
  /** Best first. */
  readonly #running: Contender[];
  readonly #dropped: Candidate[];
  #deals = 0;
  /** Of each playout's surprise about its deal's mean: the sum of squares, and the degrees of freedom. */
  #squares = 0;
  #freedom = 0;

  /** @param ranked - At least one, as `rankByOutlook` gives them. */
  constructor(
    kernel: Kernel,
    view: SeatView,
    ranked: readonly Candidate[],
    options: PlayoutOptions,
  ) {
    this.#kernel = kernel;
    this.#view = view;
    this.#options = options;
    this.#budget = new Budget(options);
    this.#phase = PHASES.find(({ bagSize }) => view.bagSize >= bagSize)!;
    const { merit: best, meritOfAPoint } = ranked[0]!;
    this.#running = ranked
      .slice(0, Math.round(this.#phase.candidates * options.growth))
      .filter(({ merit }) => merit >= best - meritOfAPoint * this.#phase.points * options.growth)
      .map((candidate) => ({ ...candidate, surprise: 0, firstMerit: candidate.merit }));
    this.#dropped = ranked.slice(this.#running.length);
    this.#slicer = new Slicer(until(this.#budget.isSpent, this.#race()), this.#budget.now);
  }

  get isDone(): boolean {
    return this.#slicer.isDone;
  }

  /** The candidates, best first. */
  get result(): readonly Candidate[] {
    return [...this.#running, ...this.#dropped];
  }

  step(milliseconds?: number): void {
    this.#slicer.step(milliseconds);
  }

  *#race(): Work {
    const starters = this.#running.length;
    const dealer = new Dealer(this.#kernel, this.#view, this.#options);
    while (this.#running.length > 1) {
      const deals = dealer.deal();
      const surprises: number[][] = [];
      for (const contender of this.#running) {
        surprises.push(this.#playOut(contender, deals));
        yield;
      }
      this.#record(surprises);
      this.#drop(1 + Math.ceil((starters - 1) * this.#shareLeft));
    }
  }

  get #shareLeft(): number {
    const { seconds } = this.#options;
    return seconds < Infinity
      ? this.#budget.secondsLeft / seconds
      : 1 - this.#deals / UNTIMED_DEALS;
  }

  /** It stops short when time is up, as without a word table a set of deals can take long. */
  #playOut({ packed, firstMerit }: Contender, deals: readonly Start[]): number[] {
    const { lookahead, network } = evaluationOf(this.#kernel);
    const { random } = this.#options;
    this.#kernel.show(this.#view);
    lookahead.place(packed);
    const surprises: number[] = [];
    for (const start of deals) {
      lookahead.deal(start, packed, random);
      for (let round = 0; round < this.#phase.rounds; round++) lookahead.playOn(random);
      surprises.push(lookahead.describe().judge(network).merit - firstMerit);
      if (this.#budget.isSpent()) break;
    }
    lookahead.rewind();
    return surprises;
  }

  /** @param surprises - By running candidate, then by deal. */
  #record(surprises: readonly (readonly number[])[]): void {
    const running = this.#running;
    for (const deal of surprises[0]!.keys()) {
      const mean = surprises.reduce((sum, own) => sum + own[deal]!, 0) / running.length;
      running.forEach((contender, index) => {
        contender.surprise += surprises[index]![deal]!;
        this.#squares += (surprises[index]![deal]! - mean) ** 2;
      });
      this.#freedom += running.length - 1;
      this.#deals++;
    }
    for (const contender of running)
      contender.merit =
        contender.firstMerit + contender.surprise / (this.#deals + this.#phase.trust);
    running.sort((a, b) => b.merit - a.merit);
  }

  #drop(most: number): void {
    const running = this.#running;
    const variance = this.#squares / this.#freedom / (this.#deals + this.#phase.trust);
    const least = running[0]!.merit - DROP_ERRORS * Math.sqrt(2 * variance);
    const kept = running.filter(({ merit }) => merit > least).length;
    this.#dropped.unshift(...running.splice(Math.max(1, Math.min(most, kept))));
  }
}
