import type { Move } from '@tilerack/scrabble-utils';

/**
 * How a move fares with one set of tiles that could be in the bag.
 *
 * @category Pre-endgames
 */
export interface PreEndgameDraw {
  /** The tile in the bag, or all of them run together; `?` is a blank. */
  readonly tile: string;
  /** In how many ways the unseen tiles give it. */
  readonly count: number;
  /** The change in spread for the player on turn, the move's own score included. */
  readonly value: number;
  /** Whether that is proven. */
  readonly exact: boolean;
  /** With more than one tile in the bag: those tiles, one by one. */
  readonly tiles?: readonly string[];
  /**
   * 1 for a win, 0.5 for a tie and 0 for a loss; or a chance, if the draw is not solved or the move
   * leaves tiles to draw. With one tile in the bag, a solved draw has only its `value`.
   */
  readonly winChance?: number;
  /** For a draw that is not solved: whether `winChance` is proven all the same. */
  readonly decided?: boolean;
}

/**
 * How far to trust the win chance of a move that is not solved. Chances are from 0 to 1.
 *
 * @category Pre-endgames
 */
export interface PreEndgameEstimate {
  /** The low end of an interval that should hold the true chance at least nine times in ten. */
  readonly low: number;
  /** Its high end. */
  readonly high: number;
  /** The chance is proven to be at least this. */
  readonly least: number;
  /** And at most this. Where the two are equal, only the move's `value` is an estimate. */
  readonly most: number;
  /** The share of the draws that were searched. */
  readonly coverage: number;
  /** Whether the move leaves tiles in the bag. Such a move is solved only where few plays are left. */
  readonly leavesTiles: boolean;
  /** Whether its search was given up, as it could no longer lead. */
  readonly dropped: boolean;
}

/**
 * How a move fares over all the draws, each weighted by its count.
 *
 * @category Pre-endgames
 */
export interface PreEndgameMove {
  /** Ready for the referee. */
  readonly move: Move;
  /** Its points. */
  readonly score: number;
  /** From 0 to 1. Level scores count as half a win, and a draw not yet solved counts by its margin. */
  readonly winChance: number;
  /** The mean change in spread. */
  readonly value: number;
  /** Whether every draw is solved. */
  readonly exact: boolean;
  /** Those that were searched, in the tile set's order. */
  readonly draws: readonly PreEndgameDraw[];
  /** There unless it is exact. */
  readonly estimate?: PreEndgameEstimate;
}

/**
 * The candidates of a position with a few tiles in the bag.
 *
 * @category Pre-endgames
 */
export interface PreEndgameResult {
  /** Best first: by win chance, then by value. An estimated chance counts to the nearest per cent. */
  readonly moves: readonly PreEndgameMove[];
  /** Whether every candidate is solved, but for those dropped. */
  readonly exact: boolean;
  /** How many positions this thread visited. */
  readonly nodes: number;
}
