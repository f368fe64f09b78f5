// Many games at once, where one bad file must not stop the rest.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, EXIT, isUserError, UserError } from '../files/errors.js';
import { fileName } from '../files/read-file.js';
import type { RuleOptions } from '../load/rules.js';
import { warn } from '../terminal/output.js';
import { describeProblems, type OpenedGame, openGame } from './open-game.js';
import { listSaves } from './save-folder.js';

/** A file that was left out, and why. */
export interface SkippedFile {
  readonly file: string;
  readonly message: string;
}

export function describeSkipped({ file, message }: SkippedFile): string {
  const name = fileName(file);
  return `Skipped ${name}: ${message.replace(`${name}: `, '')}`;
}

const GAME_NAME = /^[^.].*\.(gcg|json)$/i;

function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch {
    // Whoever opens the file says what is wrong with it.
    return fallback;
  }
}

export function isFolder(path: string): boolean {
  return orElse(() => statSync(path).isDirectory(), false);
}

/** The game to review where none is named. */
export function latestFinished(): string {
  for (const { path, game } of listSaves('all', warn)) if (game.isOver) return path;
  throw new UserError('There is no finished game here: name a saved game or a GCG to analyse.');
}

/** By name, with round 2 before round 10. */
function gamesInFolder(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => GAME_NAME.test(name));
    if (names.length === 0) warn(`${folder} holds no .gcg or .json file.`);
    const { compare } = new Intl.Collator('en', { numeric: true });
    return names.sort(compare).map((name) => join(folder, name));
  } catch (error) {
    throw new UserError(`Cannot read the folder ${folder}: ${causeOf(error)}.`);
  }
}

/** The files named and the games in the folders named, in that order, each once. */
export function listGameFiles(paths: readonly string[]): string[] {
  const files = paths.flatMap((path) => (isFolder(path) ? gamesInFolder(path) : path));
  const byTarget = files.map((file) => [orElse(() => realpathSync(file), file), file] as const);
  return [...new Map(byTarget).values()];
}

/**
 * Opens each game in turn, until `visit` gives `stop`. A file that cannot be opened, or that `visit`
 * refuses, is named and skipped. That, or a record that does not add up, makes the exit status 1.
 */
export async function visitGames(
  files: readonly string[],
  options: RuleOptions,
  visit: (opened: OpenedGame, file: string) => Promise<'stop' | undefined>,
): Promise<SkippedFile[]> {
  const skipped: SkippedFile[] = [];
  for (const file of files) {
    try {
      const opened = await openGame(file, options);
      if (opened.problems.length > 0) {
        warn([...describeProblems(opened, file), "The referee's scores are used."].join('\n'));
        process.exitCode = EXIT.negative;
      }
      if ((await visit(opened, file)) === 'stop') break;
    } catch (error) {
      if (!isUserError(error)) throw error;
      skipped.push({ file, message: error.message });
      warn(describeSkipped(skipped.at(-1)!));
      process.exitCode = EXIT.negative;
    }
  }
  if (skipped.length === files.length) throw new UserError('No game could be read.');
  return skipped;
}
