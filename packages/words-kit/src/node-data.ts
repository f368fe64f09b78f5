import { readFileSync } from 'node:fs';

/** Reads one of a package's data files. One blocking read is quicker than starting the I/O pool. */
export async function loadData(url: URL): Promise<Uint8Array> {
  return readFileSync(url);
}
