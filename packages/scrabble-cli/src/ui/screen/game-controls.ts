import type { Action, SeatView } from '@tilerack/scrabble-utils';
import type { Session } from '../game/session.js';
import type { Autosave } from '../../saves/autosave.js';
import type { Choice } from './dialog.js';
import type { GameLog } from './game-log.js';
import type { Placing } from './placing.js';
import type { Mode, Paragraph } from './scene.js';

/** What the players want once they leave a game's screen. */
export type Departure = 'quit' | 'rematch' | 'review';

/** What a command or a dialog may ask of a game's screen. */
export interface GameControls {
  readonly session: Session;
  readonly autosave: Autosave;
  readonly placing: Placing;
  readonly log: GameLog;
  leave(departure: Departure): void;
  attempt(job: () => unknown): void;
  tell(notice: string): void;
  open(mode: Mode): void;
  readonly close: () => void;
  read(title: string, text: readonly Paragraph[]): void;
  ask(title: string, text: string, choices: readonly Choice[]): void;
  ownView(): SeatView;
  viewOnTurn(): SeatView;
  act(action: Action): void;
  undo(): void;
  nextHint(): Promise<void>;
}
