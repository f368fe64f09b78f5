// Runs a program in a pseudo-terminal and keeps its screen, for tests, pictures and benchmarks.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm, { type Terminal } from '@xterm/headless';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** What a terminal sends for each. */
export const KEYS = {
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  ctrlC: '\x03',
  ctrlZ: '\x1a',
};

export interface WindowOptions {
  /** Stands in for the user's home, and is the working folder. */
  readonly home: string;
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Readonly<Record<string, string>>;
}

const LONGEST_WAIT = 60_000;

/** A terminal window with a program running in it. */
export class PseudoTerminal {
  readonly screen: Terminal;
  /** The exit status, once all the output is on the screen. */
  readonly ended: Promise<number>;
  readonly #program: IPty;
  readonly #watchers = new Set<() => void>();
  #isRunning = true;

  constructor(
    [file, ...args]: readonly string[],
    { home, columns = 80, rows = 24, env }: WindowOptions,
  ) {
    const folders = {
      XDG_DATA_HOME: join(home, 'data'),
      XDG_CACHE_HOME: join(home, 'cache'),
      XDG_CONFIG_HOME: join(home, 'config'),
    };
    this.screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.#program = spawn(file!, args, {
      name: 'xterm-256color',
      cols: columns,
      rows,
      cwd: home,
      env: { PATH: process.env.PATH, LANG: 'C.UTF-8', HOME: home, ...folders, ...env },
    });
    const changed = (): void => this.#watchers.forEach((watcher) => watcher());
    this.#program.onData((data) => this.screen.write(data, changed));
    this.ended = new Promise((resolve) =>
      this.#program.onExit(({ exitCode }) => {
        this.#isRunning = false;
        this.screen.write('', () => resolve(exitCode));
      }),
    );
  }

  /** The rows in sight, without their trailing spaces. */
  get lines(): string[] {
    const { active } = this.screen.buffer;
    return Array.from({ length: this.screen.rows }, (_, y) =>
      active
        .getLine(active.baseY + y)!
        .translateToString()
        .trimEnd(),
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  type(...keys: string[]): void {
    this.#program.write(keys.join(''));
  }

  /** Clicks a column and row, from 0. */
  click(x: number, y: number): void {
    this.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  resize(columns: number, rows: number): void {
    this.screen.resize(columns, rows);
    this.#program.resize(columns, rows);
  }

  signal(name: NodeJS.Signals): void {
    if (this.#isRunning) this.#program.kill(name);
  }

  /** Waits until a whole frame on the screen matches. */
  see(pattern: RegExp): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error(`No ${pattern} on the screen:\n${this.text}`));
      const timer = setTimeout(fail, LONGEST_WAIT).unref();
      const look = (): void => {
        const match = !this.screen.modes.synchronizedOutputMode && pattern.exec(this.text);
        if (!match) return;
        this.#watchers.delete(look);
        clearTimeout(timer);
        resolve(match);
      };
      this.#watchers.add(look);
      look();
      void this.ended.then(fail);
    });
  }
}

/** Starts the built command in a new window. */
export function openScrabble(args: readonly string[], options: WindowOptions): PseudoTerminal {
  return new PseudoTerminal([process.execPath, MAIN, ...args], options);
}
