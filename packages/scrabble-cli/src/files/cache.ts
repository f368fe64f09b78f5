// An entry is named by a hash of its source, and holds a checksum of the rest before it.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { userFolder } from './folders.js';
import { writeUserFile } from './write-file.js';

export type Parts = readonly (string | Uint8Array)[];

/** The place in the user's cache for what is made from one source. */
export interface CacheEntry {
  readonly folder: string;
  /** Nothing, if it is missing or damaged. */
  read(): Buffer | undefined;
  /** Keeps it, and drops the oldest entries of its kind. */
  write(body: readonly Uint8Array[]): void;
}

const CHECKSUM_BYTES = 32;

function hashOf(parts: Parts): Buffer {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest();
}

function dropOldest(folder: string, mostEntries: number): void {
  const entries = readdirSync(folder)
    .map((name) => join(folder, name))
    .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);
  for (const { path } of entries.slice(mostEntries)) rmSync(path, { force: true });
}

export function cacheEntry(kind: string, mostEntries: number, source: Parts): CacheEntry {
  const key = hashOf(source).toString('hex');
  const folder = join(userFolder('cache'), kind);
  const path = join(folder, `${key}.bin`);
  return {
    folder,
    read() {
      let bytes: Buffer;
      try {
        bytes = readFileSync(path);
      } catch {
        return undefined;
      }
      const body = bytes.subarray(CHECKSUM_BYTES);
      return hashOf([key, body]).equals(bytes.subarray(0, CHECKSUM_BYTES)) ? body : undefined;
    },
    write(body) {
      mkdirSync(folder, { recursive: true });
      writeUserFile(path, Buffer.concat([hashOf([key, ...body]), ...body]));
      dropOldest(folder, mostEntries);
    },
  };
}
