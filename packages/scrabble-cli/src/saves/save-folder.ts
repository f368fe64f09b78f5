import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { FILE_LIMITS, parseSave, type SavedGame } from '@tilerack/notation';
import { isUserError, naming } from '../io/errors.js';
import { userFolder } from '../io/folders.js';
import { writeUserFile } from '../io/write-file.js';

/** A file of this kind holds the path of a game that is saved somewhere else. */
const POINTER = '.path';

/** A saved game in the user's list. */
export interface ListedSave extends SavedGame {
  readonly path: string;
}

/** Where games are saved unless `--save` says otherwise. It may not exist yet. */
export function savesFolder(): string {
  return resolve(userFolder('data'), 'games');
}

/** A name in that folder that no other game has. */
export function newSavePath(): string {
  const day = new Date().toISOString().slice(0, 10);
  return join(savesFolder(), `${day}-${randomUUID().slice(0, 8)}.json`);
}

/** Makes sure of the folder. If that fails, so will the saving, which says why. */
export function makeSavesFolder(): void {
  orNothing(() => mkdirSync(savesFolder(), { recursive: true }));
}

/** Adds a game that is saved outside the folder to the user's list. */
export function rememberSave(path: string): void {
  if (dirname(path) === savesFolder()) return;
  const name = createHash('sha256').update(path).digest('hex').slice(0, 16) + POINTER;
  makeSavesFolder();
  orNothing(() => writeUserFile(join(savesFolder(), name), path));
}

/** The list is a convenience: a file that has gone, or cannot be reached, is just not on it. */
function orNothing<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

function savePaths(): string[] {
  const folder = savesFolder();
  const paths = (orNothing(() => readdirSync(folder)) ?? []).flatMap((name) => {
    if (name.endsWith(POINTER))
      return orNothing(() => readFileSync(join(folder, name), 'utf8')) ?? [];
    return name.endsWith('.json') ? join(folder, name) : [];
  });
  return [...new Set(paths)]
    .flatMap((path) => {
      const stats = orNothing(() => statSync(path));
      return stats?.isFile() && stats.size <= FILE_LIMITS.save ? { path, time: stats.mtimeMs } : [];
    })
    .sort((a, b) => b.time - a.time)
    .map(({ path }) => path);
}

/**
 * The user's saved games, the latest first. Each is opened only when it is reached.
 *
 * @param onDamaged - Hears why a file was passed over.
 */
export function* listSaves(
  which: 'all' | 'unfinished',
  onDamaged: (message: string) => void,
): Generator<ListedSave, undefined> {
  for (const path of savePaths()) {
    const text = orNothing(() => readFileSync(path, 'utf8'));
    if (text === undefined) continue;
    if (which === 'unfinished' && text.includes('\n  "finished": true,')) continue;
    let save: SavedGame;
    try {
      save = naming(path, () => parseSave(text));
    } catch (error) {
      if (!isUserError(error)) throw error;
      onDamaged(error.message);
      continue;
    }
    if (which === 'all' || !save.game.isOver) yield { ...save, path };
  }
}
