import type { Direction } from '@tilerack/board-utils';
import type { Premium } from '@tilerack/scoring';

/** All that the board shows or says in words. Replace them to translate it. */
export interface BoardLabels {
  /** The board's name. */
  readonly board: string;
  /** The rack's name. */
  readonly rack: string;
  /** How to use the board by keyboard. */
  readonly boardKeys: string;
  /** How to use the rack by keyboard. */
  readonly rackKeys: string;
  /** Printed on a premium square, such as `TW`. */
  readonly premiumMark: (premium: Premium) => string;
  /** Said of a premium square, such as `triple word`. */
  readonly premium: (premium: Premium) => string;
  /** Said of the start square. */
  readonly start: string;
  /** Said of a square that takes no tile. */
  readonly blocked: string;
  /** Said of a hinted square. */
  readonly hinted: string;
  /** Said of a tile of the last play. */
  readonly lastPlay: string;
  /** Said of a tile that is laid but not yet played. */
  readonly laid: string;
  /** A tile and its value. */
  readonly tile: (letter: string, value: number) => string;
  /** A blank; `letter` is empty while it is on the rack. */
  readonly blank: (letter: string) => string;
  /** A tile on a square, such as `Q on H8`. */
  readonly placed: (letter: string, square: string) => string;
  /** Said when tiles go back to the rack. */
  readonly returned: (letters: string) => string;
  /** Said when a typed letter is not on the rack. */
  readonly missing: (letter: string) => string;
  /** Said when the way of typing changes. */
  readonly direction: (direction: Direction) => string;
  /** Asks for a blank's letter. */
  readonly chooseLetter: string;
  /** The button that puts that blank back on the rack. */
  readonly takeBack: string;
}

const TIMES = ['', '', 'double', 'triple', 'quadruple'];

/** The English labels. */
export const ENGLISH_LABELS: BoardLabels = {
  board: 'Board',
  rack: 'Your tiles',
  boardKeys:
    'Arrows move, Space turns, letters lay tiles, Shift with a letter lays a blank, Backspace takes back, Enter plays.',
  rackKeys: 'Arrows move, Space picks a tile, Shift with an arrow reorders.',
  premiumMark: ({ letter, word }) => `${'DTQ'[Math.max(letter, word) - 2]}${word > 1 ? 'W' : 'L'}`,
  premium: ({ letter, word }) => `${TIMES[Math.max(letter, word)]} ${word > 1 ? 'word' : 'letter'}`,
  start: 'start',
  blocked: 'blocked',
  hinted: 'hinted',
  lastPlay: 'last play',
  laid: 'not yet played',
  tile: (letter, value) => `${letter}, ${value} ${value === 1 ? 'point' : 'points'}`,
  blank: (letter) => `blank ${letter}`.trim(),
  placed: (letter, square) => `${letter} on ${square}`,
  returned: (letters) => `${letters} back on the rack`,
  missing: (letter) => `No ${letter} on the rack`,
  direction: (direction) => (direction === 'right' ? 'across' : 'down'),
  chooseLetter: 'Which letter is the blank?',
  takeBack: 'Take it back',
};
