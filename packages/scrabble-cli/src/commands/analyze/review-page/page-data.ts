import type { Square } from '@tilerack/board-utils';
import type { Review } from '@tilerack/session';

/** What the page needs of the rules to draw a board. */
export interface BoardDesign {
  /** By row and column: a premium such as `TW`, `blocked`, or nothing. */
  readonly squares: readonly (readonly string[])[];
  readonly columns: readonly string[];
  readonly start: Square | undefined;
  /** By tile. A blank has none. */
  readonly values: Readonly<Record<string, number>>;
}

/** The JSON in the page. */
export interface PageData {
  readonly review: Review;
  readonly design: BoardDesign;
}
