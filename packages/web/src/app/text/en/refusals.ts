import type { MoveErrorCode } from '@tilerack/scrabble-utils';
import type { TableErrorCode } from '@tilerack/session';
import { catalogue } from '../catalogue.js';

/** Why a move was refused, by its error's code. Any other error gives its own message. */
export const refusals = catalogue('refusals', {
  gap: 'Leave no gap between your tiles.',
  'not-in-line': 'Put your tiles in one row or one column.',
  'no-tiles': 'Put some tiles on the board first.',
  'misses-start': 'The first word must cover the star.',
  'too-short': 'A word needs at least two tiles.',
  'not-connected': 'Your word must touch a tile that is on the board.',
  'bag-too-small': 'There are too few tiles in the bag for that exchange.',
  'nothing-to-challenge': 'There is no play to challenge.',
  'nothing-to-undo': 'There is nothing to take back.',
  'out-of-turn': 'It is not your turn yet.',
  'game-over': 'The game is over.',
  stale: 'The game has moved on, so nothing was done.',
  'not-your-seat': 'You are only watching this game.',
  'no-hints': 'You have no hints in this game.',
  'has-challenges': 'Words cannot be looked up until a game with challenges is over.',
  'not-a-word': 'The tiles cannot spell that.',
} satisfies Partial<Record<MoveErrorCode | TableErrorCode, string>>);
