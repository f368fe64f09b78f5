import { parseTypedMove } from '@tilerack/notation';
import { describeAnnouncement, describeResult } from '../game/describe.js';
import { type FrontEnd, runGame } from '../game/game-loop.js';
import type { Session } from '../game/session.js';
import { isUserError, UserError } from '../../files/errors.js';
import { print, warn } from '../../terminal/output.js';
import { formatTable } from '../../terminal/text-table.js';
import { formatBoard } from './board-text.js';
import { PROMPT_COMMANDS, type PromptCommand } from './prompt-commands.js';
import { openPrompt, type Prompt } from '../../terminal/prompt.js';
import { formatHeading, formatPosition, formatScores } from './status-text.js';

/** What one kind of game adds to the prompt. */
export interface PromptExtras {
  /** One with the name of a usual command replaces it. */
  readonly commands: readonly PromptCommand[];
  /** With this, the prompt stays open after the game's end, until an empty line. It says what for. */
  readonly lastCall?: string;
}

function formatHelp({ game }: Session, commands: readonly PromptCommand[]): string {
  const byNumbers = ['7 3 right ABC', 'lay new tiles right or down from a row and column, from 0'];
  const rows = [
    ['8D WORD', 'play across from row 8, column D; type the whole word'],
    ['D8 WORD', 'play down from there'],
    ...(game.rules.connected ? [] : [byNumbers]),
    ...commands.map(({ usage, does }) => [usage, does]),
    ['help', 'show this'],
    ['quit', 'leave the game'],
  ];
  const blanks =
    'A blank (?) stands in for a letter that you lack. To choose its place, write\n' +
    'QUiZ or QU?IZ. On the board it is in lower case, and * is the start square.';
  return formatTable(rows, 'll') + (game.rules.tileSet.blanks > 0 ? `\n${blanks}` : '');
}

/** A hint may be pasted back whole, with its label and the remark after its move. */
function withoutHintText(line: string): string {
  return (
    /^(?:Hint: )?(-\S*|\w?\d+\w? \S+) \((?:pass|exchange|\S+, \d+ points?)\b.*\)$/.exec(
      line,
    )?.[1] ?? line
  );
}

async function obey(
  line: string,
  session: Session,
  commands: readonly PromptCommand[],
): Promise<void> {
  const [first = ''] = line.split(/\s/);
  const name = first.toLowerCase();
  if (name === 'help' || name === '?') return print(formatHelp(session, commands));
  const rest = line.slice(first.length).trim();
  const command = commands.find(({ usage }) => usage.split(' ')[0] === name);
  if (command?.usage === name && rest) throw new UserError(`Type ${name} with nothing after it.`);
  if (command) return void (await command.run(session, rest));
  if (/\d|^-/.test(first)) return session.act(parseTypedMove(line, session.game.view()));
  throw new UserError(
    `"${line.slice(0, 40)}" is not a command. A play starts with its square, as in 8H WORD; type help for more.`,
  );
}

function createFrontEnd(
  session: Session,
  commands: readonly PromptCommand[],
  prompt: Prompt,
  lastCall: string | undefined,
): FrontEnd {
  let hasChanged = true;
  session.onChange(() => (hasChanged = true));
  session.onAnnouncement((announcement) => {
    for (const line of describeAnnouncement(announcement, session.game)) print(line);
  });
  return {
    async takeCommand() {
      const { isOver } = session.game;
      if (hasChanged) {
        print(`\n${isOver ? `${formatScores(session)}\n${lastCall}` : formatPosition(session)}`);
      }
      hasChanged = false;
      const asked = isOver ? 'End' : session.seats[session.onTurn]!.name;
      const line = (await prompt.ask(`${asked}> `))?.trim();
      if (line === undefined || /^(quit|exit)$/i.test(line)) return 'quit';
      if (line === '' && isOver) return 'quit';
      try {
        if (line !== '') await obey(withoutHintText(line), session, commands);
      } catch (error) {
        if (!isUserError(error)) throw error;
        const isAllowable =
          session.canAllowRefused && 'code' in error && error.code === 'unknown-words';
        warn(error.message + (isAllowable ? ' Try again, or type allow if everyone agrees.' : ''));
      }
      return undefined;
    },
  };
}

/** Plays a session in plain text, one command a line, until it ends or the input does. */
export async function playPlain(
  session: Session,
  { commands: extraCommands, lastCall }: PromptExtras,
): Promise<void> {
  const { game } = session;
  const commands = new Map(
    [...PROMPT_COMMANDS, ...extraCommands].map((command) => [command.usage.split(' ')[0], command]),
  );
  const prompt = openPrompt();
  print(formatHeading(session));
  try {
    const frontEnd = createFrontEnd(session, [...commands.values()], prompt, lastCall);
    // An undo at the last call sets the game going again.
    do await runGame(session, frontEnd);
    while (game.isOver && lastCall && (await frontEnd.takeCommand()) !== 'quit');
  } finally {
    prompt.close();
  }
  if (!game.isOver) return print(`The game is left unfinished.\n${formatScores(session)}`);
  const board = formatBoard(game.position.board, game.rules);
  const offer = 'To see what was missed: scrabble analyze';
  print(`\n${board}\n${offer}\nGame over.\n${formatScores(session)}\n${describeResult(game)}`);
}
