import { readFileSync } from 'node:fs';

/** Reads one of a package's JSON files. One blocking read is quicker than starting the I/O pool. */
export function readDataFile<T>(file: string): T {
  return JSON.parse(readFileSync(new URL(`../data/${file}`, import.meta.url), 'utf8')) as T;
}
