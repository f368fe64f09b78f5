import { createReadStream, readFileSync, statSync } from 'node:fs';
import { decodeText } from '@tilerack/lexicon';
import { causeOf, UserError } from './errors.js';

/** What a file is meant to be. */
export interface FileKind {
  /** For messages, such as `word list`. */
  readonly what: string;
  /** A larger file is refused before it is read. */
  readonly maxBytes: number;
}

export const MIB = 2 ** 20;

/** A file's name in a message. */
export function fileName(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** A file, or standard input for `-`, as its chunks arrive. */
export async function* readChunks(path: string, what: string): AsyncGenerator<Buffer> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    throw cannotRead(path, what, causeOf(error));
  }
}

function cannotRead(path: string, what: string, cause: string): UserError {
  return new UserError(`Cannot read the ${what} ${fileName(path)}: ${cause}.`);
}

/** A pipe gives its content once, and a command may need it again. */
const piped = new Map<string, Buffer>();

/** Reads a whole file, or standard input for `-`. */
export async function readUserFile(path: string, { what, maxBytes }: FileKind): Promise<Buffer> {
  const tooLarge = `it is larger than ${maxBytes / MIB} MiB, which is the limit`;
  try {
    const stats = path === '-' ? undefined : statSync(path);
    if (stats && stats.size > maxBytes) throw new Error(tooLarge);
    if (stats?.isFile()) return readFileSync(path);
  } catch (error) {
    throw cannotRead(path, what, causeOf(error));
  }
  // A pipe or a device does not say how much is to come.
  const chunks: Buffer[] = [];
  let size = 0;
  const earlier = piped.get(path);
  for await (const chunk of earlier ? [earlier] : readChunks(path, what)) {
    size += chunk.length;
    if (size > maxBytes) throw cannotRead(path, what, tooLarge);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  piped.set(path, bytes);
  return bytes;
}

/** Reads a text file as people save them: UTF-8, UTF-16 or Latin-1. Line ends are left alone. */
export async function readUserText(path: string, kind: FileKind): Promise<string> {
  return decodeText(await readUserFile(path, kind));
}
