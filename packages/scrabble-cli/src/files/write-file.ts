import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, UserError } from './errors.js';
import { randomName } from './names.js';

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
    fs.renameSync(draft, target);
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
