import type { SeatView } from '@tilerack/scrabble-utils';
import type { TableAction, TableClient } from '@tilerack/session';
import type { Define } from '../../load/words/meanings.js';
import type { Choice } from './dialog.js';
import type { Placing } from './placing.js';
import type { Mode, Paragraph } from './scene.js';

/** What the players want once they leave a game's screen. */
export type Departure = 'quit' | 'rematch' | 'review';

/** What a game's screen needs beside its table. */
export interface GameServices {
  loadMeanings(): Promise<Define>;
  /** Writes the game to a file that the player typed, and gives its path. */
  saveCopy(file: string): Promise<string>;
}

/** What a command or a dialog may ask of a game's screen. */
export interface GameControls {
  readonly client: TableClient;
  readonly services: GameServices;
  readonly placing: Placing;
  leave(departure: Departure): void;
  attempt(job: () => unknown): void;
  tell(notice: string): void;
  open(mode: Mode): void;
  readonly close: () => void;
  read(title: string, text: readonly Paragraph[]): void;
  ask(title: string, text: string, choices: readonly Choice[]): void;
  ownView(): SeatView;
  viewOnTurn(): SeatView;
  act(action: TableAction): Promise<void>;
  nextHint(): Promise<void>;
}
