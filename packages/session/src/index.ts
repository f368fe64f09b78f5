export { AnalysisTree, moveKey } from './analysis/analysis-tree.js';
export type { AnalysisNode } from './analysis/analysis-tree.js';
export { formatGameLink, parseGameLink, placeGameLink } from './by-link/game-link.js';
export type { LinkArrival } from './by-link/game-link.js';
export { LinkError } from './by-link/link-error.js';
export type { LinkErrorCode } from './by-link/link-error.js';
export { LinkTable } from './by-link/link-table.js';
export { connectComputer } from './computer/connect.js';
export type { ComputerWorker } from './computer/connect.js';
export type {
  AnalyseJob,
  AnalysisProgress,
  Computer,
  InferJob,
  FriendlyReviewJob,
  JobCount,
  JobRun,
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
} from './computer/jobs.js';
export { WorkerTable } from './computer/worker-table.js';
export type { ComputerPort } from './computer/calls.js';
/** @internal For the app's workers. */
export { type Calls, openCalls } from './computer/calls.js';
export type { MatchPlan, MatchResult, MatchRun, MatchTotals } from './match/match.js';
export { playMatch } from './match/play-match.js';
export type { Forfeit, MatchOptions } from './match/play-match.js';
export { lastMoveOf } from './seat/last-move.js';
export { Draft } from './seat/draft.js';
export type { DraftTile } from './seat/draft.js';
export { previewPlay } from './seat/preview.js';
export type { PlayPreview } from './seat/preview.js';
export { Typing } from './seat/typing.js';
export type { Place, TypedPlay, TypedTile } from './seat/typing.js';
export { botLevelOf, findRecord, LONGEST_NAME, seatNames } from './set-up/names.js';
export { HANDICAP_CHOICES, newGame, nextGame, rematchOf } from './set-up/new-game.js';
export type { Household, NewGame, NewPlayer } from './set-up/new-game.js';
export { ADAPTIVE, isFriendlyGame } from './table/levels.js';
export { twoLetterWords } from './set-up/two-letter-words.js';
export { planHint } from './seat/hint.js';
export type { Hint, HintStep } from './seat/hint.js';
export { dailySeed, describeVerdict, judgeAnswer } from './puzzle/puzzle.js';
export type { Puzzle, Verdict } from './puzzle/puzzle.js';
export { PuzzleLog } from './puzzle/puzzle-log.js';
export type { PuzzleProgress, PuzzleTry } from './puzzle/puzzle-log.js';
export { friendlyPages } from './review/friendly-review.js';
export type { FriendlyPage, FriendlyPlay, FriendlyReview } from './review/friendly-review.js';
export { buildReview } from './review/build-review.js';
export { describeReviewPlayer } from './review/remarks.js';
export { describeTrend, halvesOf, isCostly, ReviewTally } from './review/review-tally.js';
export type {
  CostlyTurn,
  Losses,
  LossKind,
  TalliedPlayer,
  TrendPoint,
} from './review/review-tally.js';
export type { Review, ReviewMove, ReviewPlayer, ReviewTurn, ShownMove } from './review/review.js';
export {
  describeAnnouncement,
  describeBriefly,
  describeChallengeCost,
  describeHintStep,
  describeNews,
  describeResult,
  describeStandingClocks,
  describeScoring,
  describeSum,
  describeTime,
} from './sentences/describe.js';
export { withCoordinates } from './sentences/coordinates.js';
export { annotateMove, nameMove } from './sentences/move-names.js';
export { wiktionaryLink } from './sentences/wiktionary.js';
export type { Setting } from './table/spell-play.js';
export { ENGLISH, ENGLISH_FAMILY } from './sentences/phrasebook.js';
export type { Phrasebook } from './sentences/phrasebook.js';
export { faceValue } from './table/earned.js';
export { type FinalScores, playerRecords } from './review/stats.js';
export type { OpponentRecord, PlayerRecord, Results } from './review/stats.js';
export type { Announcement, NewsItem, Proposal } from './table/announcement.js';
export { TableClient } from './seat/client.js';
export type { ClientOptions, RefusedPlay } from './seat/client.js';
export { correctTurns } from './table/corrections.js';
export { hasLostOnTime, historyOf, playsMade, takesTurn } from './table/history.js';
export type { EntryBase, HistoryEntry, PlayEntry, ScoredEntry } from './table/history.js';
export { clocksWaitFor } from './table/clocks-wait.js';
export { LocalTable } from './table/local-table.js';
export type { TableOptions } from './table/local-table.js';
export { snapshotOf } from './table/snapshot.js';
export type { Snapshot, SnapshotPlayer } from './table/snapshot.js';
export { TableStore } from './table/table-store.js';
export { TableError } from './table/table.js';
export type {
  ActionRequest,
  HouseAction,
  Correction,
  ScorekeeperAction,
  Table,
  TableAction,
  TableErrorCode,
  WordVerdict,
} from './table/table.js';
export type { HintsJob, MoveJob, Thinker, TurnJob } from './table/thinker.js';
export type { FAULT_MESSAGES } from './table/faults.js';
export type { REVIEW_MESSAGES } from './review/messages.js';
