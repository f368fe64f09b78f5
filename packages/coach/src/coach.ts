import type { Game, Move, WordListId } from '@tilerack/scrabble-utils';
import {
  type AnalyseJob,
  type AnalysisProgress,
  buildReview,
  type Computer,
  ENGLISH,
  type JobRun,
  type Phrasebook,
  withCoordinates,
} from '@tilerack/session';
import { ask, type CompareJob, type ExplainJob } from './jobs.js';
import type { LessonJob, LessonStep } from './lessons/lesson.js';
import { judgeRetry, type Retry, type RetryVerdict, type TurnToRetry } from './practice/retry.js';
import { withAnswer } from './practice/retry.js';
import type { ThemedPuzzle, ThemedPuzzleJob } from './puzzles/puzzle.js';
import type { Explanation } from './reasons/explanation.js';
import type { Reason, Voice } from './reasons/reason.js';
import { addReasons, type CoachedReview, type WordedReview } from './review.js';

/**
 * A game to review, and how.
 *
 * @category The coach
 */
export interface ReviewJob extends Omit<AnalyseJob, 'setup' | 'events'> {
  /** The game. */
  readonly game: Game;
  /** The word list to review it on, which the computer must have. A `Lexicon` will do. */
  readonly list: WordListId;
  /** A `Phrasebook` for the review, with the coach's messages if it has them. By default English. */
  readonly say?: object;
  /** Words it in standard and in French coordinates, so that one review serves {@link convertReview} for either. */
  readonly bothCoordinates?: boolean;
}

/**
 * Asks a computer for what only the engine can tell. The computer must have `COACHING` as its `extras`.
 *
 * @category The coach
 * @example
 * ```ts
 * import { COACHING } from '@tilerack/coach/computer';
 * import { createView } from '@tilerack/scrabble-utils';
 * import { createComputer } from '@tilerack/session/computer';
 * import * as english from '@tilerack/words-en';
 * const coach = new Coach(createComputer({ words: () => english, extras: COACHING }));
 * const view = createView({ racks: [[...'MUZJIKS']] });
 * const move = { type: 'play', row: 7, col: 7, direction: 'right', tiles: [...'SKI'] } as const;
 * const { reasons } = await coach.explain({ setup: { rules: view.rules }, view, move });
 * describeReason(reasons[0]); // => 'MUZJIKS is a bingo for 128 points, and SKI scores 14.'
 * ```
 */
export class Coach {
  readonly #computer: Pick<Computer, 'analyse' | 'extra'>;

  /** Makes a coach that thinks on that computer. */
  constructor(computer: Pick<Computer, 'analyse' | 'extra'>) {
    this.#computer = computer;
  }

  /** Grades any move as a review would, and says why the best one is better. */
  explain(job: ExplainJob, run?: JobRun): Promise<Explanation> {
    return ask(this.#computer, 'explain', job, run);
  }

  /** Says why one move of a ranking stands above another, by the figures that ranked them. */
  compare(job: CompareJob, run?: JobRun): Promise<Reason[]> {
    return ask(this.#computer, 'compare', job, run);
  }

  /**
   * Makes a puzzle from a seed. The same job gives the same puzzle on any device.
   *
   * @throws `ValueError` if the words and rules give none of that theme.
   * @example
   * ```ts
   * import { COACHING } from '@tilerack/coach/computer';
   * import { RULE_SETS } from '@tilerack/scrabble-utils';
   * import { createComputer } from '@tilerack/session/computer';
   * import * as english from '@tilerack/words-en';
   * const coach = new Coach(createComputer({ words: () => english, extras: COACHING }));
   * const puzzle = await coach.puzzle({ setup: { rules: RULE_SETS.classic }, seed: 1, theme: 'bingo' });
   * solves(puzzle, puzzle.answers[0].move); // => true
   * ```
   */
  puzzle(job: ThemedPuzzleJob, run?: JobRun): Promise<ThemedPuzzle> {
    return ask(this.#computer, 'puzzle', job, run);
  }

  /**
   * Makes a lesson's steps, as plain data. The same job gives the same steps on any device.
   *
   * @throws `ValueError` if the list has too few easy words for it.
   */
  lesson(job: LessonJob, run?: JobRun): Promise<LessonStep[]> {
    return ask(this.#computer, 'lesson', job, run);
  }

  /** Works out the answer to a turn that has come back from the practice log. */
  async retry(turn: TurnToRetry, voice?: Voice, run?: JobRun): Promise<Retry> {
    const { setup, view, move } = turn;
    return withAnswer(turn, await this.explain({ setup, view, move, words: 'polite' }, run), voice);
  }

  /** Judges any move in a turn that is tried again. Judge its words and its rack first. */
  judgeRetry(retry: Retry, move: Move, voice?: Voice): Promise<RetryVerdict> {
    const { setup, view } = retry;
    return judgeRetry(
      retry,
      move,
      () => this.explain({ setup, view, move, words: 'polite' }),
      voice,
    );
  }

  /** Reviews a game, with the reason for each loss. Cancelled, it gives the turns that it has done. */
  async review(
    { game, list, say = ENGLISH, bothCoordinates, ...effort }: ReviewJob,
    run?: JobRun<AnalysisProgress>,
  ): Promise<CoachedReview> {
    const wordList = { name: list.name, fingerprint: list.fingerprint };
    const job = { ...effort, setup: { ...game.setup, wordList }, events: game.events };
    const analysis = await this.#computer.analyse(job, run);
    const worded = (book: Phrasebook): WordedReview => ({
      review: buildReview(game, analysis, list, book),
      say: book,
    });
    const given = say as Phrasebook;
    if (!bothCoordinates) return addReasons(this.#computer, job, analysis, worded(given));
    const standard = worded(withCoordinates(given, 'standard'));
    const french = worded(withCoordinates(given, 'french'));
    return addReasons(this.#computer, job, analysis, standard, french);
  }
}
