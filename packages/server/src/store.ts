import * as fs from 'node:fs';
import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

/**
 * Texts by name, such as `games/ID.json`. The host makes every name itself, and never has two writes
 * to one name under way.
 *
 * @category Stores
 */
export interface Store {
  /** Gives nothing for a name that has no text. */
  read(name: string): Promise<string | undefined>;
  /** Replaces a text whole or not at all, and settles only once a crash could not lose it. */
  write(name: string, text: string): Promise<void>;
  /** Deletes a text, if there is one. */
  remove(name: string): Promise<void>;
  /** The names in a folder such as `games`, without the folder's. */
  list(folder: string): Promise<string[]>;
}

const OWNER_ONLY = { file: 0o600, folder: 0o700 };

// Plain descriptors, which cost less than a `FileHandle` for each move.
const open = promisify(fs.open);
const writeFile = promisify(fs.writeFile);
const fdatasync = promisify(fs.fdatasync);
const fsync = promisify(fs.fsync);
const close = promisify(fs.close);

function orNothing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

async function writeAndFlush(path: string, text: string): Promise<void> {
  const file = await open(path, 'w', OWNER_ONLY.file);
  try {
    await writeFile(file, text);
    await fdatasync(file);
  } finally {
    await close(file);
  }
}

async function flushFolder(path: string): Promise<void> {
  const folder = await open(path, 'r');
  await fsync(folder).finally(() => close(folder));
}

/** Runs one flush at a time. All who ask during one share the next, which begins after they asked. */
function sharedFlush(path: string): () => Promise<void> {
  let running = Promise.resolve();
  let next: Promise<void> | undefined;
  return () =>
    (next ??= running.then(() => {
      next = undefined;
      // The text is in place by now, and some systems cannot flush a folder.
      return (running = flushFolder(path).catch(() => undefined));
    }));
}

/**
 * A store of files that only their owner may read. Each is written beside the old one, flushed and
 * renamed into place.
 *
 * @category Stores
 */
export function folderStore(root: string): Store {
  const flushes = new Map<string, () => Promise<void>>();
  return {
    read: (name) => readFile(join(root, name), 'utf8').catch(orNothing),
    async write(name, text) {
      const path = join(root, name);
      const folder = dirname(path);
      const spare = `${path}.tmp`;
      try {
        await writeAndFlush(spare, text).catch(async (error: NodeJS.ErrnoException) => {
          orNothing(error);
          await mkdir(folder, { recursive: true, mode: OWNER_ONLY.folder });
          await writeAndFlush(spare, text);
        });
        await rename(spare, path);
      } catch (error) {
        await rm(spare, { force: true }).catch(() => undefined);
        throw error;
      }
      if (!flushes.has(folder)) flushes.set(folder, sharedFlush(folder));
      await flushes.get(folder)!();
    },
    remove: (name) => rm(join(root, name), { force: true }),
    list: async (folder) => (await readdir(join(root, folder)).catch(orNothing)) ?? [],
  };
}

/**
 * A store that lasts only as long as the program, for tests and trials.
 *
 * @category Stores
 */
export function memoryStore(): Store {
  const texts = new Map<string, string>();
  return {
    read: async (name) => texts.get(name),
    write: async (name, text) => void texts.set(name, text),
    remove: async (name) => void texts.delete(name),
    list: async (folder) =>
      [...texts.keys()]
        .filter((name) => name.startsWith(`${folder}/`))
        .map((name) => name.slice(folder.length + 1)),
  };
}
