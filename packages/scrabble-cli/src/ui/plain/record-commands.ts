// The scorekeeper's commands, for a game whose tiles are on a real board.
import { parseTiles } from '@tilerack/notation';
import { Game, MoveError } from '@tilerack/scrabble-utils';
import { describeEvent } from '../game/describe.js';
import type { Session } from '../game/session.js';
import { UserError } from '../../files/errors.js';
import { print } from '../../terminal/output.js';
import { counted, listed } from '../../terminal/phrases.js';
import type { PromptExtras } from './play-plain.js';
import type { PromptCommand } from './prompt-commands.js';
import { setOvertime } from './overtime.js';

const MOST_OVERTIME_POINTS = 1000;

function editAndTell(session: Session, change: (game: Game) => void): void {
  const { game } = session;
  const first = game.events.length;
  session.edit(change);
  for (const event of game.events.slice(first)) {
    const sentence = describeEvent(event, game);
    if (sentence) print(sentence);
  }
}

function settleIfKnown(game: Game): void {
  try {
    if (game.position.ending && !game.view().canChallenge) game.settle();
  } catch (error) {
    if (!(error instanceof MoveError)) throw error;
  }
}

/** The player whose name the text opens with, if there is one, and what follows. */
function splitName(game: Game, rest: string): { player: number | undefined; after: string } {
  const named = game.setup.players
    .map((name, player) => ({ name: `${name.toLowerCase()} `, player }))
    .sort((a, b) => b.name.length - a.name.length)
    .find(({ name }) => rest.toLowerCase().startsWith(name));
  return { player: named?.player, after: rest.slice(named?.name.length).trim() };
}

function setRack(session: Session, rest: string): void {
  const { game } = session;
  if (game.isOver) {
    throw new UserError(
      'The racks have been counted. To correct one, type undo, and enter the last move and the racks again.',
    );
  }
  const { player = session.onTurn, after } = splitName(game, rest);
  const text = after.replace(/[\s,]+/g, '');
  if (text === '')
    throw new UserError(
      'Name the tiles, as in: rack AEINRS?. For another player: rack NAME AEINRS?.',
    );
  editAndTell(session, () => {
    game.setRack(player, parseTiles(text, game.rules.tileSet));
    settleIfKnown(game);
  });
}

/** The table's dictionary may not be ours, so its ruling can stand in for the word list's. */
function challenge(session: Session, rest: string): void {
  if (rest === '') return session.act({ type: 'challenge' });
  if (!/^(won|lost)$/i.test(rest))
    throw new UserError('Type challenge, challenge won, or challenge lost.');
  const { setup, events } = session.game;
  const words = { has: () => rest.toLowerCase() === 'lost' };
  const ruled = new Game({ ...setup, houseWords: undefined, events, words }).move({
    type: 'challenge',
  });
  editAndTell(session, (game) => ruled.events.forEach((event) => game.apply(event)));
}

function overtime(session: Session, rest: string): void {
  const { game } = session;
  const { players } = game.setup;
  if (!game.isOver) throw new UserError('Overtime is asked for once the game is over.');
  const { player, after } = splitName(game, rest);
  // A score sheet has the penalty with a minus as often as without.
  const points = Number(/^[-−]?(\d+)$/.exec(after)?.[1]);
  if (player === undefined || Number.isNaN(points)) {
    throw new UserError(
      `Name ${listed(players, 'or')}, and the points lost, as in: overtime ${players[0]} 10.`,
    );
  }
  if (points > MOST_OVERTIME_POINTS) {
    throw new UserError(`The limit for overtime is ${counted(MOST_OVERTIME_POINTS, 'point')}.`);
  }
  session.edit(() => setOvertime(game, player, points));
  print(
    points > 0
      ? describeEvent({ type: 'overtime', player, score: -points }, game)!
      : `${players[player]} has no overtime penalty.`,
  );
}

const RECORD_COMMANDS: readonly PromptCommand[] = [
  { usage: 'rack [NAME] ABC', does: 'enter a rack, or part of one; ? is a blank', run: setRack },
  {
    usage: 'challenge [won|lost]',
    does: 'dispute the last play; won or lost overrules the word list',
    run: challenge,
  },
  {
    usage: 'overtime NAME 10',
    does: 'at the end, set the points that a player loses for time',
    run: overtime,
  },
];

/** What the prompt gains for a game on a real board. */
export const SCOREKEEPING: PromptExtras = {
  commands: RECORD_COMMANDS,
  lastCall: 'For a time penalty, type overtime NAME POINTS. Press Enter to finish.',
};
