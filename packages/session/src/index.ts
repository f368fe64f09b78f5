export { Draft } from './draft/draft.js';
export type { DraftTile } from './draft/draft.js';
export { previewPlay } from './draft/preview.js';
export type { PlayPreview } from './draft/preview.js';
export { Typing } from './draft/typing.js';
export type { Place, TypedPlay, TypedTile } from './draft/typing.js';
export { planHint } from './hint.js';
export type { Hint, HintStep } from './hint.js';
export {
  describeAnnouncement,
  describeBriefly,
  describeHintStep,
  describeNews,
  describeResult,
  describeScoring,
  describeSum,
  describeTime,
} from './sentences/describe.js';
export { annotateMove, nameMove } from './sentences/move-names.js';
export type { Setting } from './sentences/move-names.js';
export { ENGLISH } from './sentences/phrasebook.js';
export type { Phrasebook } from './sentences/phrasebook.js';
export type { Announcement, NewsItem, Proposal } from './table/announcement.js';
export { TableClient } from './table/client.js';
export type { ClientOptions, RefusedPlay } from './table/client.js';
export { historyOf, playsMade } from './table/history.js';
export type { EntryBase, HistoryEntry, PlayEntry, ScoredEntry } from './table/history.js';
export { LocalTable, rematchOf } from './table/local-table.js';
export type { TableOptions } from './table/local-table.js';
export { snapshotOf } from './table/snapshot.js';
export type { Snapshot, SnapshotPlayer } from './table/snapshot.js';
export { TableError } from './table/table.js';
export type {
  ActionRequest,
  HouseAction,
  ScorekeeperAction,
  Table,
  TableAction,
  TableErrorCode,
  WordVerdict,
} from './table/table.js';
export type { HintsJob, MoveJob, Thinker, TurnJob } from './table/thinker.js';
