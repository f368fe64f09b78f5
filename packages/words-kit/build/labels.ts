import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The lines of a file in the package's `scripts` folder, without comments and blank lines. */
export function labelledLines(file: string): string[] {
  const lines = readFileSync(join('scripts', file), 'utf8').split(/\r?\n/);
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

/** The same, split at spaces. */
export function labelledWords(file: string): string[] {
  return labelledLines(file).flatMap((line) => line.split(' '));
}
