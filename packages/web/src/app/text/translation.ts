import type { MoveErrorCode } from '@tilerack/scrabble-utils';
import type { TableErrorCode } from '@tilerack/session';
import type { analysis } from './en/analysis.js';
import type { common } from './en/common.js';
import type { family, familyPhrasebook } from './en/family.js';
import type { game } from './en/game.js';
import type { games } from './en/games.js';
import type { help } from './en/help.js';
import type { home } from './en/home.js';
import type { hosted, hosting } from './en/hosted.js';
import type { newGame } from './en/new-game.js';
import type { byLink, online } from './en/online.js';
import type { puzzle } from './en/puzzle.js';
import type { review } from './en/review.js';
import type { search } from './en/search.js';
import type { settingsText } from './en/settings.js';
import type { stats } from './en/stats.js';
import type { study } from './en/study.js';
import type { boardLabels, phrasebook } from './en/table.js';
import type { words } from './en/words.js';
import type { ReviewSentences } from './review-sentences.js';

/** Any of these messages, and any of those in a group. */
type Some<Messages> = {
  readonly [Name in keyof Messages]?: Messages[Name] extends
    string | readonly unknown[] | ((...values: never[]) => unknown)
    ? Messages[Name]
    : Partial<Messages[Name]>;
};

/** A language's messages by area. What it lacks is said in English. */
export interface Translation {
  readonly analysis?: Some<typeof analysis>;
  readonly boardLabels?: Some<typeof boardLabels>;
  readonly byLink?: Some<typeof byLink>;
  readonly common?: Some<typeof common>;
  readonly family?: Some<typeof family>;
  readonly familyPhrasebook?: Some<typeof familyPhrasebook>;
  readonly game?: Some<typeof game>;
  readonly games?: Some<typeof games>;
  readonly help?: Some<typeof help>;
  readonly home?: Some<typeof home>;
  readonly hosted?: Some<typeof hosted>;
  readonly hosting?: Some<typeof hosting>;
  readonly newGame?: Some<typeof newGame>;
  readonly online?: Some<typeof online>;
  readonly phrasebook?: Some<typeof phrasebook>;
  readonly puzzle?: Some<typeof puzzle>;
  /** Also the codes for which English gives the error's own message. */
  readonly refusals?: Some<Record<MoveErrorCode | TableErrorCode, string>>;
  readonly review?: Some<typeof review>;
  readonly reviewSentences?: ReviewSentences;
  readonly search?: Some<typeof search>;
  readonly settings?: Some<typeof settingsText>;
  readonly stats?: Some<typeof stats>;
  readonly study?: Some<typeof study>;
  readonly words?: Some<typeof words>;
}

/** One area of a translation. */
export type Messages<Area extends keyof Translation> = NonNullable<Translation[Area]>;
