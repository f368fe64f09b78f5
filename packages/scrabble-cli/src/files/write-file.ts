import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, UserError } from './errors.js';
import { randomName } from './names.js';

/** The new file while it is being written, named for its process. */
const DRAFT = /^\.(\d+)-[0-9a-f]{8}\.tmp$/;
const RENAME = { attempts: 40, pauseMilliseconds: 50, busy: ['EPERM', 'EACCES', 'EBUSY'] };

// On Windows, a virus scanner or the indexer holds a new file for a moment. Not graceful-fs: it
// tries again only where the rename is asynchronous, and a turn is saved before it is shown.
function rename(from: string, to: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      const isBusy = process.platform === 'win32' && RENAME.busy.includes(code);
      if (!isBusy || attempt === RENAME.attempts) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME.pauseMilliseconds);
    }
  }
}

/** The process that was writing a file of this name, if it is a draft. A kill leaves one behind. */
export function writerOfDraft(name: string): number | undefined {
  const pid = DRAFT.exec(name)?.[1];
  return pid === undefined ? undefined : Number(pid);
}

// Not write-file-atomic: it takes a short write, as on a nearly full disk, for a whole one.
function replaceFile(path: string, data: string | Uint8Array): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
  if (old && !old.isFile()) return fs.writeFileSync(path, data);
  const target = old ? fs.realpathSync(path) : path;
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const draft = join(dirname(target), `.${process.pid}-${randomName()}.tmp`);
  const file = fs.openSync(draft, 'wx', old?.mode);
  try {
    try {
      fs.writeFileSync(file, data);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    rename(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

/** Writes a file, or standard output for `-`. The old file stays until the new one is whole. */
export function writeUserFile(path: string, data: string | Uint8Array): void {
  try {
    if (path === '-') process.stdout.write(data);
    else replaceFile(path, data);
  } catch (error) {
    throw new UserError(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}
