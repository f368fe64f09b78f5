// A review as it is shown: the output of `--json`, and what the text and the page are made from.
import type { GameTurn, Grade, PlayerSummary, TurnAnalysis } from '@tilerack/engine';
import type { PlacedTile } from '@tilerack/scoring';

export interface ShownMove {
  /** As records write it: `E3 JAVE..N`. */
  readonly move: string;
  /** As players do: `E3 JAVE(LI)N`. */
  readonly label: string;
  readonly score: number;
  readonly tiles: readonly PlacedTile[];
}

export interface ReviewMove extends ShownMove {
  readonly leave: string;
  readonly winPercent: number;
  readonly equity: number;
  readonly exact: boolean;
  readonly played: boolean;
}

export interface ReviewTurn {
  readonly turn: number;
  readonly player: number;
  /** The tiles known. */
  readonly rack: readonly string[];
  readonly rackKnown: GameTurn['rack'];
  /** The tiles in the bag before the turn. */
  readonly bag: number;
  /** Before the turn, in the order of the players. */
  readonly scores: readonly number[];
  readonly played: ShownMove;
  /** Whether the play was challenged off. */
  readonly withdrawn: boolean;
  readonly analyzed: boolean;
  readonly method: TurnAnalysis['method'];
  readonly grade: Grade | null;
  /** The grade and the loss, in words. */
  readonly verdict: string;
  readonly equityLost: number;
  readonly winPercentLost: number;
  /** The mover's, after the turn. */
  readonly winPercent: number;
  /** Best first. */
  readonly moves: readonly ReviewMove[];
  readonly bingos: readonly ShownMove[];
  readonly missedBingo: boolean;
  readonly unknownWords: readonly string[];
  /** Ours, as sentences. */
  readonly remarks: readonly string[];
  /** The record's. */
  readonly notes: readonly string[];
}

export interface ReviewPlayer extends Omit<PlayerSummary, 'winChanceLost'> {
  readonly name: string;
  readonly score: number;
  readonly winPercentLost: number;
}

export interface Review {
  readonly title: string;
  readonly result: string;
  readonly finished: boolean;
  /** Whether `turns` stops short of the record. */
  readonly interrupted: boolean;
  readonly wordList: string;
  /** What a reader should know of the figures. */
  readonly remarks: readonly string[];
  /** The record's notes from before the first turn. */
  readonly notes: readonly string[];
  readonly players: readonly ReviewPlayer[];
  readonly turns: readonly ReviewTurn[];
}
