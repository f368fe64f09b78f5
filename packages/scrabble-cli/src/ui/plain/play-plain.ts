import {
  type Announcement,
  describeAnnouncement,
  describeResult,
  describeScoring,
  ENGLISH,
  type PlayEntry,
  type Snapshot,
  type Table,
  TableClient,
} from '@tilerack/session';
import { isUserError, UserError } from '../../files/errors.js';
import { print, warn } from '../../terminal/output.js';
import { formatTable } from '../../terminal/text-table.js';
import { formatBoard } from './board-text.js';
import { makeMove, PROMPT_COMMANDS, type PromptCommand } from './prompt-commands.js';
import { openPrompt, type Prompt } from '../../terminal/prompt.js';
import { formatPosition, formatScores } from './status-text.js';

/** What one kind of game adds to the prompt. */
export interface PromptExtras {
  /** One with the name of a usual command replaces it. */
  readonly commands: readonly PromptCommand[];
  /** Takes every line that is no command, where moves may be written in more ways than usual. */
  readonly enter?: (client: TableClient, line: string) => Promise<void>;
  /** With this, the prompt stays open after the game's end, until an empty line. It says what for. */
  readonly lastCall?: string;
}

function formatHelp({ rules }: Snapshot, commands: readonly PromptCommand[]): string {
  const byNumbers = ['7 3 right ABC', 'lay new tiles right or down from a row and column, from 0'];
  const rows = [
    ['8D WORD', 'play across from row 8, column D; type the whole word'],
    ['D8 WORD', 'play down from there'],
    ...(rules.connected ? [] : [byNumbers]),
    ...commands.map(({ usage, does }) => [usage, does]),
    ['help', 'show this'],
    ['quit', 'leave the game'],
  ];
  const blanks =
    'A blank (?) stands in for a letter that you lack. To choose its place, write\n' +
    'QUiZ or QU?IZ. On the board it is in lower case, and * is the start square.';
  return formatTable(rows, 'll') + (rules.tileSet.blanks > 0 ? `\n${blanks}` : '');
}

/** A hint may be pasted back whole, with its label and the remark after its move. */
export function withoutHintText(line: string): string {
  return (
    /^(?:Hint: )?(-\S*|\w?\d+\w? \S+) \((?:pass|exchange|\S+, \d+ points?)\b.*\)$/.exec(
      line,
    )?.[1] ?? line
  );
}

/** Carries out one line. */
export async function obey(
  line: string,
  client: TableClient,
  commands: readonly PromptCommand[],
  enter?: PromptExtras['enter'],
): Promise<void> {
  const [first = ''] = line.split(/\s/);
  const name = first.toLowerCase();
  const rest = line.slice(first.length).trim();
  const command = commands.find(({ usage }) => usage.split(' ')[0] === name);
  // HELP 18 or PASS 12 is a word with its score, but `hint 5` and `exchange 3` are commands.
  const isScored = /^\+?\d+!?$/.test(rest) && first !== name && !/^(hint|exchange) \d$/i.test(line);
  if (enter && isScored) return enter(client, line);
  if (name === 'help' || name === '?') return print(formatHelp(client.snapshot, commands));
  if (command?.usage === name && rest) throw new UserError(`Type ${name} with nothing after it.`);
  if (command) return void (await command.run(client, rest));
  if (enter && (rest !== '' || first.startsWith('-'))) return enter(client, line);
  if (/\d|^-/.test(first)) return makeMove(client, line);
  throw new UserError(
    `"${line.slice(0, 40)}" is not a command. A play starts with its square, as in 8H WORD; type help for more.`,
  );
}

/** Scripts read the move as records write it, so a word that is not spelt out there follows. */
function printPlay(play: PlayEntry, { players }: Snapshot): void {
  const word = play.move === play.label ? '' : play.words[0]!.word;
  print(ENGLISH.plays(players[play.player]!.name, play.move, play.score, word));
  for (const line of describeScoring(play)) print(`  ${line}`);
}

export function printAnnouncement(announcement: Announcement, snapshot: Snapshot): void {
  if (announcement.type === 'play') printPlay(announcement, snapshot);
  else print(describeAnnouncement(announcement, snapshot));
}

/** Prints each announcement once, until the function that it gives is called. */
function printNews(table: Table): () => void {
  let printed = new Set<string>();
  const printFresh = (): void => {
    const snapshot = table.snapshot(null);
    for (const { id, announcement } of snapshot.news) {
      if (!printed.has(id)) printAnnouncement(announcement, snapshot);
    }
    printed = new Set(snapshot.news.map(({ id }) => id));
  };
  printFresh();
  return table.subscribe(printFresh);
}

/** Waits until somebody at this keyboard is on turn, or the game is over. */
function othersToMove(table: Table): Promise<void> {
  return new Promise((resolve, reject) => {
    const look = (): void => {
      const { isOver, onTurn, trouble } = table.snapshot(null);
      if (!isOver && trouble === null && !table.seats.includes(onTurn)) return;
      stopListening();
      if (trouble === null) resolve();
      else reject(new Error(trouble));
    };
    const stopListening = table.subscribe(look);
    look();
  });
}

async function takeCommands(
  client: TableClient,
  prompt: Prompt,
  { commands, lastCall, enter }: PromptExtras,
): Promise<void> {
  let shownVersion: number | undefined;
  for (;;) {
    await othersToMove(client.table);
    const { snapshot } = client;
    const { isOver, version, players, onTurn } = snapshot;
    // An undo at the last call sets the game going again.
    if (isOver && !lastCall) return;
    if (version !== shownVersion) {
      print(`\n${isOver ? `${formatScores(snapshot)}\n${lastCall}` : formatPosition(client)}`);
    }
    shownVersion = version;
    const line = (await prompt.ask(`${isOver ? 'End' : players[onTurn]!.name}> `))?.trim();
    if (line === undefined || /^(quit|exit)$/i.test(line) || (line === '' && isOver)) return;
    try {
      if (line !== '') await obey(withoutHintText(line), client, commands, enter);
    } catch (error) {
      if (!isUserError(error)) throw error;
      const isAllowable = client.refused && 'code' in error && error.code === 'unknown-words';
      warn(error.message + (isAllowable ? ' Try again, or type allow if everyone agrees.' : ''));
    }
  }
}

/** Plays at a table in plain text, one command a line, until the game ends or the input does. */
export async function playPlain(table: Table, extras: PromptExtras): Promise<void> {
  const byName = new Map(
    [...PROMPT_COMMANDS, ...extras.commands].map((each) => [each.usage.split(' ')[0], each]),
  );
  const client = new TableClient(table, { openRacks: true });
  const prompt = openPrompt();
  const stopPrinting = printNews(table);
  try {
    await takeCommands(client, prompt, { ...extras, commands: [...byName.values()] });
  } finally {
    stopPrinting();
    client.leave();
    prompt.close();
  }
  const end = table.snapshot(null);
  if (!end.isOver) return print(`The game is left unfinished.\n${formatScores(end)}`);
  const board = formatBoard(end.board, end.rules);
  const offer = 'To see what was missed: scrabble analyze';
  print(`\n${board}\n${offer}\nGame over.\n${formatScores(end)}\n${describeResult(end)}`);
}
