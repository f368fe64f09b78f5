import { createInterface, type Interface } from 'node:readline';
import { readChunks } from '../files/read-file.js';
import { readLines } from '../files/read-lines.js';
import { safeText } from './safe-text.js';
import { suspend } from './suspend.js';

/** Asks for lines on standard input. */
export interface Prompt {
  /** Gives the next line, or nothing at the end of input or after Ctrl-C. */
  ask(question: string): Promise<string | undefined>;
  /** Prints while a line is awaited, and then asks for it again, perhaps in other words. */
  interrupt(print: () => void, question: string): void;
  /** Lets go of standard input. */
  close(): void;
}

/** Left to itself, readline would stop the program unseen by the clocks, and read no more after `fg`. */
function suspendWith(terminal: Interface): void {
  const standStill = (whom: 'group' | 'self'): void => {
    const { isRaw } = process.stdin;
    process.stdin.setRawMode(false);
    suspend(whom, () => process.stdin.setRawMode(isRaw));
    terminal.prompt(true);
  };
  const onSignal = (): void => standStill('self');
  process.on('SIGTSTP', onSignal);
  terminal.on('SIGTSTP', () => standStill('group'));
  terminal.on('close', () => process.off('SIGTSTP', onSignal));
}

/** With line editing and history. */
function terminalPrompt(): Prompt {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const lines = terminal[Symbol.asyncIterator]();
  let isOpen = true;
  terminal.on('close', () => (isOpen = false));
  if (process.platform !== 'win32') suspendWith(terminal);
  return {
    async ask(question) {
      terminal.setPrompt(safeText(question));
      if (isOpen) terminal.prompt();
      const line = await lines.next();
      if (line.done) process.stdout.write('\n');
      return line.done ? undefined : line.value;
    },
    interrupt(print, question) {
      if (terminal.getPrompt() + terminal.line !== '') process.stdout.write('\n');
      print();
      terminal.setPrompt(safeText(question));
      if (isOpen) terminal.prompt(true);
    },
    close: () => terminal.close(),
  };
}

/** Repeats each line after its question, so that the output reads as a transcript. */
function pipedPrompt(): Prompt {
  const lines = readLines(readChunks('-', 'commands on'));
  /** The question that waits for its line. */
  let asked: string | undefined;
  return {
    async ask(question) {
      process.stdout.write(safeText((asked = question)));
      const line = await lines.next();
      asked = undefined;
      process.stdout.write(`${line.done ? '' : safeText(line.value.slice(0, 200))}\n`);
      return line.done ? undefined : line.value;
    },
    interrupt(print, question) {
      if (asked) process.stdout.write('\n');
      print();
      process.stdout.write(safeText((asked = question)));
    },
    close: () => void (asked === undefined ? lines.return(undefined) : process.stdin.destroy()),
  };
}

/** The prompt that suits standard input. Until it asks, it leaves the terminal, and Ctrl-C, alone. */
export function openPrompt(): Prompt {
  let prompt: Prompt | undefined;
  return {
    ask: (question) =>
      (prompt ??= process.stdin.isTTY ? terminalPrompt() : pipedPrompt()).ask(question),
    interrupt: (print, question) => (prompt ? prompt.interrupt(print, question) : print()),
    close: () => prompt?.close(),
  };
}
