import type { SavedMark } from '@tilerack/notation';
import type { Game } from '@tilerack/scrabble-utils';
import type { Seat } from './game/seat.js';
import type { CommonOptions } from '../load/options.js';
import type { RuleOptions } from '../load/rules.js';
import type { Words } from '../load/words/words.js';

/** The options of `scrabble play`. */
export interface PlayOptions extends CommonOptions, RuleOptions {
  readonly players?: string;
  readonly clock?: number;
  readonly plain?: boolean;
  readonly save?: string;
}

/** A game, new or resumed, with who sits at it and the words it is played on. */
export interface Table {
  readonly game: Game;
  readonly seats: readonly Seat[];
  readonly words: Words;
  /** The time already spent on this turn, in a resumed game. */
  readonly turnMilliseconds?: number | undefined;
  /** The hints and undos so far, likewise. */
  readonly marks?: readonly SavedMark[] | undefined;
}
