// What the computer can be asked. Every job and every answer is plain data.
import type {
  AnalyzedTurn,
  EndgameResult,
  GameAnalysis,
  InferenceResult,
  LikelyLeave,
  PreEndgameResult,
  SimulationResult,
} from '@tilerack/engine';
import type { GameEvent, GameSetup, Move, SeatView } from '@tilerack/scrabble-utils';
import type { MatchPlan, MatchResult, MatchRun } from '../match/match.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { FriendlyReview } from '../review/friendly-review.js';
import type { MoveJob, Thinker } from '../table/thinker.js';

/**
 * The part of a game's set-up that decides which engine does a job. A whole `GameSetup` will do.
 *
 * @category The computer
 */
export type JobSetup = Pick<GameSetup, 'rules' | 'wordList' | 'houseWords' | 'offersObscenities'>;

/**
 * How to follow a job, and to cancel it.
 *
 * @category The computer
 */
export interface JobRun<Progress = never> {
  /** Cancels the job. A search then gives its best so far; any other job rejects with the reason. */
  readonly signal?: AbortSignal;
  /** Hears how far the job has come. */
  readonly onProgress?: (progress: Progress) => void;
}

/**
 * A seat to get ready for.
 *
 * @category The computer
 */
export interface PrepareJob {
  /** The game's rules and words. */
  readonly setup: JobSetup;
  /** Whose leave values to load. */
  readonly seat?: number;
  /** The level of its bot, if it has one. */
  readonly level?: string;
  /** Also builds the word table that simulations use, so that a timed job need not wait for it. */
  readonly speedUp?: boolean;
}

/**
 * A position whose best moves are to be played out.
 *
 * @category The computer
 */
export interface SimulateJob {
  /** The rules and words. */
  readonly setup: JobSetup;
  /** The position. */
  readonly view: SeatView;
  /** How many of the best moves by equity to compare; by default 10. */
  readonly top?: number;
  /** Moves that are played out to the end, beside those. With these, `top` may be 0. */
  readonly include?: readonly Move[];
  /** How many replies follow each; by default 2. */
  readonly plies?: number;
  /** Playouts of each move; by default 1,000, or as many as `seconds` allows. */
  readonly iterations?: number;
  /** How long it may take. Without this, the result depends on the seed alone. */
  readonly seconds?: number;
  /** Decides the draws; by default 0. */
  readonly seed?: number;
  /** Tiles known to be on the next player's rack. */
  readonly opponentTiles?: readonly string[];
  /** What the last player may have kept, as {@link Computer.infer} gives it. */
  readonly opponentLeaves?: readonly LikelyLeave[];
}

/**
 * A position whose last move is to be read for the tiles that it kept.
 *
 * @category The computer
 */
export interface InferJob {
  /** The rules and words. */
  readonly setup: JobSetup;
  /** The position after that move. */
  readonly view: SeatView;
  /** How many tiles it exchanged. Without this, the move is the view's last play. */
  readonly exchanged?: number;
  /** The most racks to try; by default 4,000. */
  readonly racks?: number;
  /** How long it may take. */
  readonly seconds?: number;
  /** Decides the sample; by default 0. */
  readonly seed?: number;
}

/**
 * Where a simulation stands.
 *
 * @category The computer
 */
export interface SimulationReport extends SimulationResult {
  /** How long the playouts have taken. */
  readonly seconds: number;
  /** How much of the iterations or the time is used, from 0 to 1. */
  readonly fraction: number;
}

/**
 * A position with at most six tiles in the bag, to be searched to the end.
 *
 * @category The computer
 */
export interface SolveJob {
  /** The rules and words. */
  readonly setup: JobSetup;
  /** The position. */
  readonly view: SeatView;
  /** How many moves to compare; by default 1, or 12 with tiles in the bag. */
  readonly top?: number;
  /** Moves that are valued to the end, beside those. With these, `top` may be 0. */
  readonly include?: readonly Move[];
  /** With tiles in the bag: tiles known to be on the other rack. */
  readonly opponentTiles?: readonly string[];
  /** How long it may take; by default until the result is exact, which with several in the bag can be hours. */
  readonly seconds?: number;
}

/**
 * With the bag empty, the best moves' lines; with tiles in it, how the candidates fare.
 *
 * @category The computer
 */
export type Solution = EndgameResult[] | PreEndgameResult;

/**
 * A game whose turns are to be graded.
 *
 * @category The computer
 */
export interface AnalyseJob {
  /** The game's set-up. */
  readonly setup: GameSetup;
  /** Its events. */
  readonly events: readonly GameEvent[];
  /** Grades only the turn with this number, as it would be in the whole game's review. */
  readonly turn?: number;
  /** Begins with the turns that look costliest, so that the progress tells of them soonest. */
  readonly costliestFirst?: boolean;
  /** Playouts of each candidate; by default 160. */
  readonly iterations?: number;
  /** How long a turn may take, in place of the default iterations. */
  readonly seconds?: number;
  /** Decides the draws; by default 0. */
  readonly seed?: number;
}

/**
 * A game to look back at kindly.
 *
 * @category The computer
 */
export interface FriendlyReviewJob extends Pick<AnalyseJob, 'setup' | 'events'> {
  /** The seats to review: those of the people. */
  readonly players: readonly number[];
}

/**
 * How many of a job's turns or games are done.
 *
 * @category The computer
 */
export interface JobCount {
  /** How many are done. */
  readonly done: number;
  /** How many there are. */
  readonly total: number;
}

/**
 * How far an analysis has come.
 *
 * @category The computer
 */
export interface AnalysisProgress extends JobCount {
  /** The turn that has just been graded. */
  readonly turn: AnalyzedTurn;
}

/**
 * A puzzle to set.
 *
 * @category The computer
 */
export interface PuzzleJob {
  /** The rules and words. */
  readonly setup: JobSetup;
  /** Decides the puzzle. `dailySeed` gives the day's. */
  readonly seed: number;
}

/**
 * A match between the computer's own bots. For other players, see {@link playMatch}.
 *
 * @category Matches
 */
export interface MatchJob extends MatchPlan {
  /** The rules and words. */
  readonly setup: JobSetup;
  /** Each bot's level. Its place here is the seat whose leave values it plays with. */
  readonly levels: readonly string[];
  /** How long a master may think about a move. */
  readonly seconds?: number;
}

/**
 * A position whose every move is wanted.
 *
 * @category The computer
 */
export interface LegalMovesJob extends Pick<MoveJob, 'seat' | 'view' | 'anyWord'> {
  /** The rules and words. */
  readonly setup: JobSetup;
}

/**
 * A move in the text that records use, which crosses to another thread or program cheaply.
 *
 * @category The computer
 */
export interface ListedMove {
  /** Such as `8D WO.d`, `-QV` or `-`. */
  readonly move: string;
  /** Its points. */
  readonly score: number;
  /** The tiles kept, such as `?ERS`. */
  readonly leave: string;
  /** The score plus the value of the tiles kept. */
  readonly equity: number;
}

/**
 * Does the thinking for any number of games, in any languages and rules. `createComputer` makes one
 * that runs in place, and {@link connectComputer} one that runs on workers. For one seed, and with
 * no limit of time, they give the same answers on any number of threads, but for a pre-endgame's
 * count of nodes and its estimates of the moves that it drops.
 *
 * @category The computer
 */
export interface Computer extends Thinker {
  /** Loads what a seat needs. It rejects, with the reason, if the computer cannot play that seat. */
  prepare(job: PrepareJob, run?: JobRun): Promise<void>;
  /** Every move that a bot could make, the highest equity first. */
  legalMoves(job: LegalMovesJob, run?: JobRun): Promise<ListedMove[]>;
  /** Ranks moves by playing them out. Cancelled, it gives the ranking so far, perhaps of 0 iterations. */
  simulate(job: SimulateJob, run?: JobRun<SimulationReport>): Promise<SimulationReport>;
  /** Finds what the last player is likely to have kept. */
  infer(job: InferJob, run?: JobRun): Promise<InferenceResult>;
  /** Searches to the end of the game. Cancelled, it gives the best that it has found. */
  solve(job: SolveJob, run?: JobRun<Solution>): Promise<Solution>;
  /** Grades each turn, for `buildReview`. Cancelled, it gives those before the first unfinished one. */
  analyse(job: AnalyseJob, run?: JobRun<AnalysisProgress>): Promise<GameAnalysis>;
  /** Finds each player's best plays, and better ones in everyday words, for `friendlyPages`. */
  friendlyReview(job: FriendlyReviewJob, run?: JobRun): Promise<FriendlyReview[]>;
  /** Sets a puzzle. */
  puzzle(job: PuzzleJob, run?: JobRun): Promise<Puzzle>;
  /** Plays a match. Cancelled, it gives the totals of the games that it has counted. */
  match(job: MatchJob, run?: MatchRun): Promise<MatchResult>;
  /** Does work that it was given among its `extras`, such as a coach's. */
  extra(name: string, input: unknown, run?: JobRun): Promise<unknown>;
  /** Ends its workers, if it has any. Jobs in hand, and later ones, are rejected. */
  close(): void;
}
