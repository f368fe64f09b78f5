// One program at a time plays a saved game. Each puts a file named for its process beside the save,
// and then looks for another's. The file of a process that has died counts for nothing, so no
// kill leaves a save locked, and there is no shared lock file to race for.
import { readdirSync, readFileSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const ATTEMPTS = 4;

/** On Linux, tells a process from a later one with its number. A zombie has none. */
function startTime(pid: number): string | undefined {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
    return fields[0] === 'Z' ? undefined : fields[19];
  } catch {
    return undefined;
  }
}

function isHeld(lock: string, pid: number): boolean {
  try {
    if (statSync(lock).mtimeMs < Date.now() - uptime() * 1000) return false;
    if (startTime(process.pid)) return lock.endsWith(`-${startTime(pid)}.lock`);
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function remove(lock: string): void {
  try {
    unlinkSync(lock);
  } catch {
    // A lock that cannot be removed is ignored once its process has ended.
  }
}

function findHolder(folder: string, prefix: string, own: string): number | undefined {
  for (const name of readdirSync(folder)) {
    const pid = name.startsWith(prefix) && /^(\d+)-\d+\.lock$/.exec(name.slice(prefix.length))?.[1];
    const lock = join(folder, name);
    if (!pid || lock === own) continue;
    if (isHeld(lock, Number(pid))) return Number(pid);
    remove(lock);
  }
  return undefined;
}

/** A lock, or the process that has it. */
export type Claim = { readonly release: () => void } | { readonly holder: number };

/** Locks a save until it is released or the program ends. Where nothing can be written, there is nothing to guard. */
export async function lockSave(path: string): Promise<Claim> {
  const [folder, prefix] = [dirname(path), `.${basename(path)}.`];
  const own = join(folder, `${prefix}${process.pid}-${startTime(process.pid) ?? 0}.lock`);
  const release = (): void => {
    process.off('exit', release);
    remove(own);
  };
  for (let attempt = 1; ; attempt++) {
    let holder: number | undefined;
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
    if (attempt === ATTEMPTS) return { holder };
    // Two that start together see each other, so each steps back for a different time.
    await setTimeout(Math.random() * 60);
  }
}
