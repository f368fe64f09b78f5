import { existsSync } from 'node:fs';
import { UserError } from '../files/errors.js';

/** In place of a file, names the built-in values. */
export const BUILT_IN_LEAVES = 'ours';

/** Splits `--leaves` among the seats: one file for all, or one each with commas between. */
export function leavesBySeat(option: string | undefined, seats: number): (string | undefined)[] {
  if (!option?.includes(',') || existsSync(option))
    return Array.from({ length: seats }, () => option);
  const files = option.split(',').map((file) => file.trim());
  if (files.length === seats) return files;
  throw new UserError(`--leaves names ${files.length} files for ${seats} players.`);
}
