import { readFileSync, statSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import {
  buildLexicon,
  decodeText,
  Lexicon,
  LEXICON_LIMITS,
  parseWordList,
  readKwg,
} from '@tilerack/lexicon';
import { languageOfTiles, type TileSet } from '@tilerack/scoring';
import { UserError, withFileName } from '../../files/errors.js';
import { digestOf } from '../../files/names.js';
import { warn } from '../../terminal/output.js';
import { counted } from '../../terminal/phrases.js';
import { startProgress } from '../../terminal/progress.js';
import { fileName, readUserFile } from '../../files/read-file.js';
import { type AddedList, pathOfCopy } from './added-lists.js';
import { type BuiltList, cachedList } from './list-cache.js';
import type { Words } from './words.js';

export const WORD_LIST = { what: 'word list', maxBytes: LEXICON_LIMITS.textSize };

/** Whether a file is a word graph, going by its extension. */
export function isKwg(path: string): boolean {
  return /\.kwg$/i.test(path);
}

/** What a list's file holds. */
export type ListFormat = 'txt' | 'kwg' | 'kbwg';

/** A graph on standard input has no extension. It opens with two nodes of no tile, each a last sibling. */
export function formatOf(path: string, bytes: Buffer): ListFormat {
  if (/\.kbwg$/i.test(path)) return 'kbwg';
  if (isKwg(path)) return 'kwg';
  // UTF-16 may open like that too, but has no control characters save those of layout.
  const isControl = (byte: number): boolean => byte > 0 && byte < 9;
  if (bytes.length <= 8 || !bytes.subarray(0, 64).some(isControl)) return 'txt';
  if ([0, 4].every((at) => bytes.readUInt32LE(at) >>> 22 === 1)) return 'kwg';
  return bytes[0] === 0x40 && bytes[4] === 0x40 ? 'kbwg' : 'txt';
}

function buildFromText(
  bytes: Uint8Array,
  tileSet: TileSet,
  name: string,
): BuiltList & { definitions: ReadonlyMap<string, string>; remarks: string[] } {
  const progress = startProgress(`Indexing ${name}`);
  try {
    const remarks: string[] = [];
    const onRemark = (remark: string): void => void remarks.push(remark);
    const { words, leftOut, definitions } = parseWordList(decodeText(bytes), tileSet, { onRemark });
    const { nodes, fingerprint } = buildLexicon(words, { tileSet, onProgress: progress.update });
    remarks.unshift(`indexed ${counted(words.length, 'word')}.`);
    return { nodes, fingerprint, leftOut, definitions, remarks };
  } finally {
    progress.finish();
  }
}

/** A KWG's node has its tile in the top byte. */
const TILE_SHIFT = 24;
/** A shorter list may well lack a letter by chance. */
const FEWEST_WORDS = 1000;

/**
 * Why a KWG seems to be for a shorter alphabet, if it does. It holds only tile numbers, so the one
 * sign is that the highest never comes up.
 */
function doubtAboutGraph(lexicon: Lexicon): string | undefined {
  const { nodes, alphabet } = lexicon;
  if (nodes.some((node) => node >>> TILE_SHIFT === alphabet.length)) return undefined;
  if (lexicon.size < FEWEST_WORDS) return undefined;
  return `none of its ${counted(lexicon.size, 'word')} has the tile ${alphabet.at(-1)}, so it may be for another language, and misread. Check --language.`;
}

function checkGraph(bytes: Uint8Array, tileSet: TileSet, format: 'kwg' | 'kbwg'): BuiltList {
  const { nodes, fingerprint } = readKwg(bytes, { tileSet, format });
  return { nodes, fingerprint, leftOut: 0 };
}

/**
 * Loads a text list or a KWG. It is built or checked once, and then comes from the cache.
 *
 * @param content - The file's, if it has been read already.
 * @param addedAs - The name of the added list that the file is a copy of.
 */
export async function loadUserList(
  path: string,
  tileSet: TileSet,
  content?: Buffer,
  addedAs?: string,
): Promise<Pick<Words, 'lexicon' | 'file' | 'definitions'>> {
  const bytes = content ?? (await readUserFile(path, WORD_LIST));
  const name = addedAs ?? (path === '-' ? 'custom' : parse(path).name);
  const shownAs = addedAs ?? fileName(path);
  const alphabet = tileSet.tiles.map(({ tile }) => tile);
  const format = formatOf(path, bytes);
  const isGraph = format !== 'txt';
  const source = [`${format} ${alphabet.join(' ')}\n`, bytes];
  let definitions: ReadonlyMap<string, string> | undefined = isGraph ? new Map() : undefined;
  const build = (): BuiltList => {
    if (isGraph) return checkGraph(bytes, tileSet, format);
    const built = buildFromText(bytes, tileSet, name);
    definitions = built.definitions;
    if (!addedAs) warn(`${shownAs}: ${built.remarks.join(' ')}`);
    return built;
  };
  const { nodes, fingerprint, leftOut } = cachedList(source, () => withFileName(shownAs, build));
  // An added list had its say when it was added.
  if (leftOut > 0 && !addedAs) {
    const reason = `too short, too long, or not spelt with the ${tileSet.name} tiles`;
    warn(`${shownAs}: left out ${counted(leftOut, 'word')} (${reason}).`);
  }
  const lexicon = new Lexicon({ name, alphabet, nodes }, fingerprint);
  const doubt = isGraph && doubtAboutGraph(lexicon);
  if (doubt) warn(`${shownAs}: ${doubt}`);
  return {
    lexicon,
    ...(path === '-' ? {} : { file: resolve(path) }),
    definitions: () => (definitions ??= parseWordList(decodeText(bytes), tileSet).definitions),
  };
}

function hasChanged(source: string, copy: string, bytes: Buffer): boolean {
  try {
    const now = statSync(source);
    if (!now.isFile() || now.mtimeMs < statSync(copy).mtimeMs) return false;
    return now.size !== bytes.length || !readFileSync(source).equals(bytes);
  } catch {
    // A file that has moved or gone is why there is a copy.
    return false;
  }
}

/** Loads an added list from its copy. Its `file` is the one that it came from. */
export async function loadAddedList(
  list: AddedList,
  tileSet: TileSet,
): ReturnType<typeof loadUserList> {
  const { name, source } = list;
  const copy = pathOfCopy(list);
  const bytes = await readUserFile(copy, { ...WORD_LIST, what: `copy of ${name},` });
  if (!list.copy.startsWith(digestOf(bytes))) {
    throw new UserError(`The copy of ${name}, ${copy}, is damaged: add the list again.`);
  }
  if (list.language && list.language !== languageOfTiles(tileSet)) {
    warn(
      `${name} was added for --language ${list.language}, but these are the ${tileSet.name} tiles.`,
    );
  }
  if (source && hasChanged(source, copy, bytes)) {
    warn(
      `${source} has changed since it was added as ${name}. To use it as it is now, add it again.`,
    );
  }
  const { lexicon, definitions } = await loadUserList(copy, tileSet, bytes, name);
  return { lexicon, definitions, file: source };
}
