import { Game } from '@tilerack/scrabble-utils';
import { Interrupted, ThreadComputer } from '../../threads/thread-computer.js';
import { describeResult } from '../game/describe.js';
import { runGame } from '../game/game-loop.js';
import { Session } from '../game/session.js';
import { warn } from '../../terminal/output.js';
import { awakeTime } from '../../terminal/suspend.js';
import type { PlayOptions, Table } from '../table.js';
import { formatScores } from '../plain/status-text.js';
import { reviewEndedGame } from '../review/offer-review.js';
import { Autosave } from '../../saves/autosave.js';
import { describeSaveReport } from '../../saves/save-report.js';
import { detailsOf } from '../../saves/saved-seats.js';
import { type Terminal, withTerminal } from '../../terminal/terminal.js';
import type { Departure } from './game-controls.js';
import { GameScreen } from './game-screen.js';

const CLOCK_TICK = 250;

/** The same table with new draws, and the next player first. */
function rematchOf({ game: { setup }, seats, words }: Table): Table {
  const firstPlayer = ((setup.firstPlayer ?? 0) + 1) % setup.players.length;
  return {
    seats,
    words,
    game: new Game({ ...setup, seed: undefined, firstPlayer, words: words.lexicon }),
  };
}

function farewell(session: Session, { savedAt }: Autosave): string {
  const { game } = session;
  const saved = savedAt
    ? `Saved in ${savedAt}.${game.isOver ? '' : '\nTo go on: scrabble resume'}`
    : 'The last turns of this game could not be saved.';
  return [formatScores(session), ...(game.isOver ? [describeResult(game)] : []), saved].join('\n');
}

/** Runs the game loop, afresh whenever an undo cuts a bot short, and then waits on the end screen. */
async function runToEnd(screen: GameScreen, hasLeft: () => boolean): Promise<Departure> {
  while (!screen.session.game.isOver && !hasLeft()) {
    try {
      await runGame(screen.session, screen);
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
    }
  }
  return screen.departure;
}

async function playOnce(
  terminal: Terminal,
  table: Table,
  options: PlayOptions,
  beginSaving: () => Promise<Autosave>,
): Promise<Departure> {
  let opening: Promise<ThreadComputer> | undefined;
  let computer: ThreadComputer | undefined;
  let hasLeft = false;
  const openComputer = async (): Promise<ThreadComputer> => {
    computer = await (opening ??= ThreadComputer.open(table, options));
    if (!hasLeft) return computer;
    computer.close();
    throw new Interrupted();
  };
  const ticking = table.game.setup.clockMinutes
    ? setInterval(() => terminal.refresh(), CLOCK_TICK)
    : undefined;
  try {
    // An unknown level, a bad file or too big a board is refused before the game, not during it.
    if (options.leaves !== undefined || table.seats.some(({ bot }) => bot)) await openComputer();
    const autosave = await beginSaving();
    const session = new Session({ ...table, computer: openComputer, now: awakeTime });
    autosave.onTrouble((report) =>
      warn(describeSaveReport(report, 'choose Save a copy in the menu')),
    );
    autosave.follow(session);
    session.onChange(() => computer?.interrupt());
    const screen = new GameScreen(session, autosave, terminal);
    try {
      const departure = await terminal.show(
        screen,
        Promise.race([screen.departure, runToEnd(screen, () => hasLeft)]),
      );
      const { savedAt } = autosave;
      if (departure === 'review' && savedAt) terminal.afterwards = () => reviewEndedGame(savedAt);
      return departure;
    } finally {
      autosave.close();
      terminal.farewell = farewell(session, autosave);
    }
  } finally {
    hasLeft = true;
    clearInterval(ticking);
    computer?.close();
  }
}

/** Plays a game on the full screen, and as many rematches as are asked for. */
export function playFullScreen(
  first: Table,
  options: PlayOptions,
  beginSaving: () => Promise<Autosave>,
): Promise<void> {
  return withTerminal(async (terminal) => {
    let table = first;
    let save = beginSaving;
    while ((await playOnce(terminal, table, options, save)) === 'rematch') {
      table = rematchOf(table);
      save = () => Autosave.begin(table.game, detailsOf(table, options));
    }
  });
}
