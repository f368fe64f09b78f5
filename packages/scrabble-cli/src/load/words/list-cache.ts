// An entry is named by a hash of its source. It holds a checksum of the rest, the list's fingerprint,
// then 32-bit cells in this machine's byte order: the count of words left out, and the graph's nodes.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from '../../files/errors.js';
import { userFolder } from '../../files/folders.js';
import { warn } from '../../terminal/output.js';
import { writeUserFile } from '../../files/write-file.js';

/** What building a user's list gives. */
export interface BuiltList {
  readonly nodes: Uint32Array;
  readonly fingerprint: string;
  readonly leftOut: number;
}

type Source = readonly (string | Uint8Array)[];

/** Raise this when the same file would be read or stored differently. */
const VERSION = '5';
const CHECKSUM_BYTES = 32;
const FINGERPRINT_BYTES = 16;
const MOST_ENTRIES = 20;

function hashOf(parts: Source): Buffer {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest();
}

function readEntry(path: string, key: string): BuiltList | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch {
    return undefined;
  }
  const body = bytes.subarray(CHECKSUM_BYTES);
  if (!hashOf([key, body]).equals(bytes.subarray(0, CHECKSUM_BYTES))) return undefined;
  const fingerprint = body.toString('latin1', 0, FINGERPRINT_BYTES);
  const rest = body.subarray(FINGERPRINT_BYTES);
  const aligned = rest.byteOffset % 4 === 0 ? rest : new Uint8Array(rest);
  const cells = new Uint32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
  return { fingerprint, leftOut: cells[0]!, nodes: cells.subarray(1) };
}

function writeEntry(path: string, key: string, list: BuiltList): void {
  const body = [Buffer.from(list.fingerprint), Uint32Array.of(list.leftOut), list.nodes].map(
    (cells) => new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength),
  );
  writeUserFile(path, Buffer.concat([hashOf([key, ...body]), ...body]));
}

function dropOldest(folder: string): void {
  const entries = readdirSync(folder)
    .map((name) => join(folder, name))
    .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);
  for (const { path } of entries.slice(MOST_ENTRIES)) rmSync(path, { force: true });
}

/** The list that was built from this source before; a missing or damaged one is built and kept. */
export function cachedList(source: Source, build: () => BuiltList): BuiltList {
  const key = hashOf([VERSION, ...source]).toString('hex');
  const folder = join(userFolder('cache'), 'lists');
  const path = join(folder, `${key}.bin`);
  const cached = readEntry(path, key);
  if (cached) return cached;
  const built = build();
  try {
    mkdirSync(folder, { recursive: true });
    writeEntry(path, key, built);
    dropOldest(folder);
  } catch (error) {
    warn(`The list was not cached in ${folder}, and will be indexed again: ${causeOf(error)}`);
  }
  return built;
}
