// Finds saved games without opening them, and so without loading the referee.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { userFolder } from '../files/folders.js';

/** A file of this kind holds the path of a game that is saved somewhere else. */
export const POINTER = '.path';

/** Where games are saved unless `--save` says otherwise. It may not exist yet. */
export function savesFolder(): string {
  return resolve(userFolder('data'), 'games');
}

/** The result, or `undefined` if it throws: for files whose absence or damage is no error. */
export function orNothing<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

function savePaths(maxBytes: number): string[] {
  const folder = savesFolder();
  const paths = (orNothing(() => readdirSync(folder)) ?? []).flatMap((name) => {
    if (name.endsWith(POINTER))
      return orNothing(() => readFileSync(join(folder, name), 'utf8')) ?? [];
    return name.endsWith('.json') ? join(folder, name) : [];
  });
  return [...new Set(paths)]
    .flatMap((path) => {
      const stats = orNothing(() => statSync(path));
      return stats?.isFile() && stats.size <= maxBytes ? { path, time: stats.mtimeMs } : [];
    })
    .sort((a, b) => b.time - a.time)
    .map(({ path }) => path);
}

/**
 * The saved games' files with their text, the latest first. Each is read only when it is reached.
 *
 * @param which - `unfinished` leaves out those that say they are finished.
 */
export function* saveTexts(
  which: 'all' | 'unfinished',
  maxBytes: number,
): Generator<{ path: string; text: string }, undefined> {
  for (const path of savePaths(maxBytes)) {
    const text = orNothing(() => readFileSync(path, 'utf8'));
    if (text === undefined) continue;
    if (which === 'all' || !text.includes('\n  "finished": true,')) yield { path, text };
  }
}
