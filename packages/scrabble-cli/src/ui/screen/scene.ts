import type { Direction, ReadonlyBoard, Square } from '@tilerack/board-utils';
import type { RuleSet } from '@tilerack/scrabble-utils';
import type { TypedTile } from '@tilerack/session';
import type { Canvas, Rect } from '../../terminal/canvas.js';
import type { Style } from '../../terminal/style.js';

/** Text that is wrapped to fit. */
export interface Paragraph {
  readonly text: string;
  readonly style?: Style;
}

/** A key and what it does. Clicking it presses the key. */
export type Button = readonly [key: string, label: string];

export interface RackTile {
  readonly tile: string;
  /** `away`: it is on the board. `picked`: it is to be exchanged. `hidden`: it lies face down. */
  readonly state?: 'away' | 'picked' | 'hidden' | undefined;
}

/** All that a game or a puzzle shows at one moment. */
export interface Scene {
  readonly rules: RuleSet;
  readonly board: ReadonlyBoard;
  readonly lastPlay: readonly Square[];
  readonly laid?: readonly TypedTile[];
  /** The squares that a hint points at. */
  readonly pointedAt?: readonly Square[];
  readonly cursor?: Square & { readonly direction: Direction };
  /** Stays in sight on a board that scrolls. */
  readonly focus: Square;
  readonly rack: readonly RackTile[];
  /** Where there is too little room, its end is shown. */
  readonly message: readonly Paragraph[];
  /** Where there is too little room, those before the last are left out, from the right. */
  readonly buttons: readonly Button[];
  /** Heads the side panel, and gives the rows that it took. */
  drawHeading(canvas: Canvas, rect: Rect): number;
  /** Fills the rest of the side panel. */
  drawPanel(canvas: Canvas, rect: Rect): void;
  /** Draws over everything else. */
  drawOver?(canvas: Canvas): void;
  clickSquare?(square: Square): void;
  clickRack?(index: number): void;
}

/** Something that has the keyboard for a while, such as a menu, and changes what is shown. */
export interface Mode {
  dress(scene: Scene): Scene;
  press(key: string): void;
  paste?(text: string): void;
}
