import { existsSync } from 'node:fs';
import { type Leaves, parseLeavesCsv, readLeavesKlv } from '@tilerack/engine';
import { decodeText } from '@tilerack/lexicon';
import type { TileSet } from '@tilerack/scoring';
import { naming, UserError } from '../io/errors.js';
import { fileName, MIB, readUserFile } from '../io/read-file.js';

const LEAVES = { what: 'leaves', maxBytes: 128 * MIB };
/** In place of a file, names the built-in values. */
const BUILT_IN = 'ours';

/** By its extension, or failing that by its first cell, which counts the nodes that follow. */
function isKlv(path: string, bytes: Buffer): boolean {
  if (/\.(klv2?|csv|tsv|txt)$/i.test(path)) return /\.klv2?$/i.test(path);
  return bytes.length >= 4 && bytes.readUInt32LE(0) * 4 < bytes.length;
}

/** Loads a KLV2 or CSV file. With no file, gives nothing, and the engine uses its own values. */
export async function loadLeaves(
  path: string | undefined,
  tileSet: TileSet,
): Promise<Leaves | undefined> {
  if (path === undefined || path === BUILT_IN) return undefined;
  const bytes = await readUserFile(path, LEAVES);
  return naming(fileName(path), () =>
    isKlv(path, bytes) ? readLeavesKlv(bytes, tileSet) : parseLeavesCsv(decodeText(bytes), tileSet),
  );
}

/** Splits `--leaves` among the seats: one file for all, or one each with commas between. */
export function leavesBySeat(option: string | undefined, seats: number): (string | undefined)[] {
  if (!option?.includes(',') || existsSync(option))
    return Array.from({ length: seats }, () => option);
  const files = option.split(',').map((file) => file.trim());
  if (files.length === seats) return files;
  throw new UserError(`--leaves names ${files.length} files for ${seats} players.`);
}
