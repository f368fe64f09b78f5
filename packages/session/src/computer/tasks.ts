// A task is the work that one thread does. A job is one task, or several that threads share.
import type {
  AnalysisOptions,
  AnalyzedTurn,
  DrawProgress,
  GameTurn,
  InferenceResult,
  PlayerSummary,
  PreEndgameBatch,
  EndgameTable,
  RankedMove,
  SimulationBatch,
  SlicedSearch,
  TurnAnalysis,
  WordTable,
} from '@tilerack/engine';
import type { Action } from '@tilerack/scrabble-utils';
import type { Batch, PlayedGame } from '../match/run-match.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { FriendlyReview } from '../review/friendly-review.js';
import type { HintsJob, MoveJob } from '../table/thinker.js';
import type {
  AnalyseJob,
  InferJob,
  FriendlyReviewJob,
  JobSetup,
  LegalMovesJob,
  ListedMove,
  MatchJob,
  PrepareJob,
  PuzzleJob,
  SimulateJob,
  SimulationReport,
  Solution,
  SolveJob,
} from './jobs.js';

/** The set-up of a long job, with the word table that its first task built, if threads can share it. */
interface SpedUp {
  readonly setup: JobSetup;
  readonly table: WordTable | undefined;
}

interface Signature<Input, Output, Progress = never> {
  input: Input;
  output: Output;
  progress: Progress;
}

export interface Tasks {
  prepare: Signature<PrepareJob, void>;
  move: Signature<MoveJob, Action>;
  hints: Signature<HintsJob, RankedMove[]>;
  legalMoves: Signature<LegalMovesJob, ListedMove[]>;
  extra: Signature<{ name: string; input: unknown }, unknown>;
  puzzle: Signature<PuzzleJob, Puzzle>;
  friendlyReview: Signature<FriendlyReviewJob, FriendlyReview[]>;
  solve: Signature<SolveJob & { threads: number }, Solution, Solution>;
  helpProve: Signature<SolveJob & { sharedTable: EndgameTable }, void>;
  draws: Signature<
    { setup: JobSetup; batches: PreEndgameBatch[]; seconds: number },
    DrawProgress[][]
  >;
  simulate: Signature<SimulateJob & { threads: number }, SimulationReport, SimulationReport>;
  infer: Signature<InferJob, InferenceResult>;
  playouts: Signature<SpedUp & { batch: SimulationBatch; seconds: number }, Float64Array[]>;
  wordTable: Signature<{ setup: JobSetup; seat?: number }, WordTable | undefined>;
  listTurns: Signature<Pick<AnalyseJob, 'setup' | 'events'>, GameTurn[]>;
  orderByCost: Signature<{ setup: JobSetup; turns: GameTurn[] }, number[]>;
  analyseTurn: Signature<SpedUp & { turn: GameTurn; options: AnalysisOptions }, TurnAnalysis>;
  summarise: Signature<{ turns: AnalyzedTurn[]; players: readonly string[] }, PlayerSummary[]>;
  games: Signature<
    MatchJob & SpedUp & Batch & { isLong: boolean; keepsRecords: boolean },
    PlayedGame[]
  >;
}

export type TaskName = keyof Tasks;
export type Input<Name extends TaskName> = Tasks[Name]['input'];
export type Output<Name extends TaskName> = Tasks[Name]['output'];

export interface TaskRun<Name extends TaskName> {
  readonly signal?: AbortSignal;
  /** Set to 1 when the signal aborts. Where memory is shared, a busy thread sees it at once. */
  readonly stop?: Int32Array;
  readonly onProgress?: (progress: Tasks[Name]['progress']) => void;
}

/** Runs a task, on this thread or another. */
export type RunTask = <Name extends TaskName>(
  name: Name,
  input: Input<Name>,
  run: TaskRun<Name>,
) => Promise<Output<Name>>;

/** What a task has to work with on its thread. */
export interface TaskContext<Name extends TaskName> extends TaskRun<Name> {
  /** Hands part of the work to another thread, if there is one. */
  readonly delegate: RunTask;
  /** Ends a slice if it has run long enough, so that messages and other tasks get their turn. */
  pause(): Promise<void>;
  isCancelled(): boolean;
}

/** How long a search runs before its task sees whether the slice is over. */
export const STEP_MILLISECONDS = 10;

/** Runs one of the engine's searches to its end, pausing as it goes. */
export async function runInSlices<Result>(
  search: SlicedSearch<Result>,
  pause: () => Promise<void>,
): Promise<Result> {
  for (search.step(STEP_MILLISECONDS); !search.isDone; search.step(STEP_MILLISECONDS))
    await pause();
  return search.result;
}

/** The same for a search whose answer is of no use once its job is cancelled. */
export function runToTheEnd<Result>(
  search: SlicedSearch<Result>,
  { pause, isCancelled }: Pick<TaskContext<TaskName>, 'pause' | 'isCancelled'>,
): Promise<Result> {
  return runInSlices(search, async () => {
    await pause();
    if (isCancelled()) throw new Error('The job was cancelled.');
  });
}
