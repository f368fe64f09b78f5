// The scorekeeper's commands, for a game whose tiles are on a real board.
import { parseTiles } from '@tilerack/notation';
import { Game, MoveError } from '@tilerack/scrabble-utils';
import { describeEvent } from '../game/describe.js';
import type { Session } from '../game/session.js';
import { UserError } from '../io/errors.js';
import { print } from '../io/output.js';
import type { PromptCommand } from '../plain/prompt-commands.js';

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

function setRack(session: Session, rest: string): void {
  const { game } = session;
  const named = game.setup.players
    .map((name, player) => ({ name: `${name.toLowerCase()} `, player }))
    .sort((a, b) => b.name.length - a.name.length)
    .find(({ name }) => rest.toLowerCase().startsWith(name));
  const text = rest.slice(named?.name.length).replace(/[\s,]+/g, '');
  if (text === '')
    throw new UserError(
      'Name the tiles, as in: rack AEINRS?. For another player: rack NAME AEINRS?.',
    );
  editAndTell(session, () => {
    game.setRack(named?.player ?? session.onTurn, parseTiles(text, game.rules.tileSet));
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

export const RECORD_COMMANDS: readonly PromptCommand[] = [
  { usage: 'rack [NAME] ABC', does: 'enter a rack, or part of one; ? is a blank', run: setRack },
  {
    usage: 'challenge [won|lost]',
    does: 'dispute the last play; won or lost overrules the word list',
    run: challenge,
  },
];
