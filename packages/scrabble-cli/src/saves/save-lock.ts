// One program at a time plays a saved game. Each puts a file named for its process beside the save,
// and then looks for another's. The file of a process that has died counts for nothing, so no
// kill leaves a save locked, and there is no shared lock file to race for.
import { readdirSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { writerOfDraft } from '../files/write-file.js';
import { isRunning, startDate, startTicks } from './process-start.js';
import { orNothing } from './save-paths.js';

const ATTEMPTS = 4;

/** Some disks keep a file's time to two seconds. */
const CLOCK_SLACK = 2000;

function isHeld(lock: string, pid: number): boolean {
  const taken = orNothing(() => statSync(lock).mtimeMs);
  if (taken === undefined || taken < Date.now() - uptime() * 1000) return false;
  if (startTicks(process.pid)) return lock.endsWith(`-${startTicks(pid)}.lock`);
  // A process that began after the lock was taken has only inherited the number.
  return isRunning(pid) && (startDate(pid) ?? 0) <= taken + CLOCK_SLACK;
}

function remove(lock: string): void {
  try {
    unlinkSync(lock);
  } catch {
    // A lock that cannot be removed is ignored once its process has ended.
  }
}

/** The process that has a save, and the file that says so. */
interface Holder {
  readonly holder: number;
  readonly lock: string;
}

/** It also clears away the locks and half-written files of programs that were killed. */
function findHolder(folder: string, prefix: string, own: string): Holder | undefined {
  for (const name of readdirSync(folder)) {
    const writer = writerOfDraft(name);
    if (writer !== undefined && !isRunning(writer)) remove(join(folder, name));
    const pid = name.startsWith(prefix) && /^(\d+)-\d+\.lock$/.exec(name.slice(prefix.length))?.[1];
    const lock = join(folder, name);
    if (!pid || lock === own) continue;
    if (isHeld(lock, Number(pid))) return { holder: Number(pid), lock };
    remove(lock);
  }
  return undefined;
}

/** A lock, or the process that has it. */
export type Claim = { readonly release: () => void } | Holder;

/** Locks a save until it is released or the program ends. Where nothing can be written, there is nothing to guard. */
export async function lockSave(path: string): Promise<Claim> {
  const [folder, prefix] = [dirname(path), `.${basename(path)}.`];
  const own = join(folder, `${prefix}${process.pid}-${startTicks(process.pid) ?? 0}.lock`);
  const release = (): void => {
    process.off('exit', release);
    remove(own);
  };
  for (let attempt = 1; ; attempt++) {
    let holder: Holder | undefined;
    try {
      writeFileSync(own, '');
      holder = findHolder(folder, prefix, own);
    } catch {
      return { release };
    }
    if (holder === undefined) {
      process.on('exit', release);
      return { release };
    }
    release();
    if (attempt === ATTEMPTS) return holder;
    // Two that start together see each other, so each steps back for a different time.
    await setTimeout(Math.random() * 60);
  }
}
