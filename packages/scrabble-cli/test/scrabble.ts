import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
export const EMPTY_BOARD = Array(15).fill('15').join('/');

/** A scratch home in which to run the built command. Its user folders are `data`, `cache` and `config`. */
export function createHome() {
  // The whole temporary folder is removed when the run ends.
  const folder = mkdtempSync(join(tmpdir(), 'tilerack-'));
  const path = (name: string) => join(folder, name);
  const env = {
    ...process.env,
    HOME: folder,
    XDG_DATA_HOME: path('data'),
    XDG_CACHE_HOME: path('cache'),
    XDG_CONFIG_HOME: path('config'),
  };
  const options = { cwd: folder, env, timeout: 100_000 };
  const argv = (args: string | string[]) => [
    MAIN,
    ...(Array.isArray(args) ? args : args.split(' ')),
  ];
  return {
    path,
    /** For a child process of another kind. */
    options,
    /** Writes a file, and gives back its name. */
    write(name: string, content: string | Uint8Array) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
      return name;
    },
    /** Runs to the end. Arguments in one string are split at the spaces. */
    run(args: string | string[], input: string | Uint8Array = '') {
      const { status, stdout, stderr } = spawnSync(process.execPath, argv(args), {
        ...options,
        input,
        encoding: 'utf8',
        maxBuffer: 2 ** 30,
      });
      return { status, stdout, stderr };
    },
    /** Starts the command, to talk to it while it runs. */
    start(args: string | string[]) {
      const child = spawn(process.execPath, argv(args), options);
      const output = { stdout: '', stderr: '' };
      child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
      child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
      const ended = new Promise<number | null>((resolve) => child.on('close', resolve));
      let read = 0;
      /** Waits for output that matches, after whatever matched before. */
      async function next(pattern: RegExp) {
        for (let hasEnded = false; ;) {
          const match = pattern.exec(output.stdout.slice(read));
          if (match) {
            read += match.index + match[0].length;
            return match;
          }
          if (hasEnded) throw new Error(`No ${pattern} in:\n${output.stdout}\n${output.stderr}`);
          hasEnded = await Promise.race([
            ended.then(() => true),
            new Promise<boolean>((resolve) => child.stdout.once('data', () => resolve(false))),
          ]);
        }
      }
      const type = (line: string) => child.stdin.write(`${line}\n`);
      return { child, output, ended, next, type };
    },
  };
}
