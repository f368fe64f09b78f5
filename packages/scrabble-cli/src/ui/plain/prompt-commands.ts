import { formatTiles, formatTypedMove, parseTypedMove } from '@tilerack/notation';
import { mainWord } from '../game/describe.js';
import type { Session } from '../game/session.js';
import { UserError } from '../../files/errors.js';
import { print } from '../../terminal/output.js';
import { counted } from '../../terminal/phrases.js';
import { formatHistory, formatPosition, formatRack, formatUnseen } from './status-text.js';

/** Something that can be typed at the prompt. */
export interface PromptCommand {
  /** Its name, then what follows it, as `help` shows them. A name alone takes nothing after it. */
  readonly usage: string;
  readonly does: string;
  /** Gets the text after the name. Whatever it throws is shown, and the player is asked again. */
  run(session: Session, rest: string): unknown;
}

function check(session: Session, rest: string): void {
  if (rest === '') throw new UserError('Name the word, as in: check QI.');
  for (const text of rest.split(/\s+/)) {
    const { word, valid } = session.check(text);
    print(`${word} is ${valid ? 'valid' : 'not valid'}.`);
  }
}

async function hint(session: Session, rest: string): Promise<void> {
  if (!/^([1-9]\d?)?$/.test(rest)) throw new UserError('Type hint, or hint 5 for the best five.');
  const view = session.game.view();
  for (const { move, score, leave } of await session.hints(Number(rest || 1))) {
    const word = mainWord(move, view);
    const what = word ? `${word}, ${counted(score, 'point')}` : move.type;
    const kept = leave.length > 0 ? `, keeping ${formatTiles(leave)}` : '';
    print(`Hint: ${formatTypedMove(move, view)} (${what}${kept})`);
  }
}

function shuffle(session: Session): void {
  session.shuffle();
  print(formatRack(session));
}

/** What every game takes, beside moves, `help` and `quit`. */
export const PROMPT_COMMANDS: readonly PromptCommand[] = [
  {
    usage: 'exchange ABC',
    does: 'swap those tiles for new ones',
    run: (session, rest) => session.act(parseTypedMove(`exchange ${rest}`, session.game.view())),
  },
  { usage: 'pass', does: 'give up the turn', run: (session) => session.act({ type: 'pass' }) },
  { usage: 'hint [N]', does: 'suggest the best move, or the best few', run: hint },
  { usage: 'undo', does: 'take back the last move', run: (session) => session.undo() },
  { usage: 'shuffle', does: 'put the rack in another order', run: shuffle },
  {
    usage: 'board',
    does: 'show the board again',
    run: (session) => print(formatPosition(session)),
  },
  { usage: 'tiles', does: 'list the unseen tiles', run: ({ game }) => print(formatUnseen(game)) },
  {
    usage: 'history',
    does: 'list the moves so far',
    run: ({ game }) => print(formatHistory(game)),
  },
  { usage: 'check WORD', does: 'look a word up', run: check },
  {
    usage: 'allow [WORD]',
    does: 'accept the play just refused, or a word, for this game',
    run: (session, rest) => (rest ? session.allow(rest.split(/\s+/)) : session.allowRefused()),
  },
  {
    usage: 'challenge',
    does: 'dispute the words of the last play',
    run: (session) => session.act({ type: 'challenge' }),
  },
  { usage: 'resign', does: 'give up the game', run: (session) => session.act({ type: 'resign' }) },
];
