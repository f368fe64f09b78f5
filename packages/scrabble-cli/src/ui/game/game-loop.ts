import type { Session } from './session.js';

/** How people see a game and take their turns. */
export interface FrontEnd {
  /** Waits for one command from the person on turn and carries it out. `quit` leaves the game. */
  takeCommand(): Promise<'quit' | undefined>;
}

/** Gives each seat its turns until the game is over or somebody leaves it. */
export async function runGame(session: Session, frontEnd: FrontEnd): Promise<void> {
  while (!session.game.isOver) {
    if (session.seats[session.onTurn]!.bot) await session.actForBot();
    else if ((await frontEnd.takeCommand()) === 'quit') return;
  }
}
