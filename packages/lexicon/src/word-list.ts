import type { Language, TileSet } from '@tilerack/scoring';
import { alphabetOf, WordEncoder } from './alphabet.js';
import { LexiconError } from './errors.js';
import { LEXICON_LIMITS, refuseTooManyWords } from './limits.js';
import { refuseSwappedColumns } from './list-columns.js';
import { readEntries } from './list-entry.js';
import { unfenced } from './list-fence.js';
import { columnsOf, definitionOf } from './list-headings.js';
import { titleLines } from './list-title.js';

/**
 * What a text list holds.
 *
 * @category Building from a list
 */
export interface ParsedWordList {
  /** Each word once, in the file's order, in upper case and as the tiles spell it. */
  readonly words: string[];
  /** The text after a word, for the words that have any. */
  readonly definitions: Map<string, string>;
  /** How many entries are no word: the tiles cannot spell them, or they are too short or long. */
  readonly leftOut: number;
}

function refuseUnlessText(text: string): void {
  if (typeof text !== 'string') {
    throw new LexiconError(
      'bad-argument',
      "The list must be a string. For a file's bytes, use decodeText.",
    );
  }
  if (text.length > LEXICON_LIMITS.textSize) {
    throw new LexiconError(
      'list-too-large',
      `The word list is larger than ${LEXICON_LIMITS.textSize / 2 ** 20} MiB, which is the limit.`,
    );
  }
  if (text.includes('\0')) {
    throw new LexiconError('not-text', 'The word list is not text: it should have a word a line.');
  }
}

/**
 * Reads a list with a word a line. It may have any case, accents and line ends, blank lines, `#`
 * comments, a title, duplicates, and a definition after each word. Of Markdown with code fences,
 * only what they hold is read.
 *
 * @param text - The file's text: see {@link decodeText}.
 * @param tileSet - The tiles that spell the words, or a built-in language. English by default.
 * @throws {@link LexiconError} if it has no words, is not text, has its words in a later column
 * or on both sides of a fence, or is beyond {@link LEXICON_LIMITS}.
 * @category Building from a list
 * @example
 * ```ts
 * const list = parseWordList('# House words\nqi\tlife force\nZen\nzen\nx-ray\n');
 * list.words; // => ['QI', 'ZEN']
 * list.definitions.get('QI'); // => 'life force'
 * list.leftOut; // => 1
 * ```
 */
export function parseWordList(text: string, tileSet?: TileSet | Language): ParsedWordList {
  refuseUnlessText(text);
  const list = unfenced(text);
  refuseSwappedColumns(list);
  const encoder = new WordEncoder(alphabetOf(tileSet));
  const words = new Set<string>();
  const definitions = new Map<string, string>();
  let leftOut = 0;

  const title = titleLines(readEntries(list));
  const columns = title.map(columnsOf).find(Boolean);
  const entries = readEntries(list);
  for (let lines = title.length; lines > 0; lines--) entries.next();
  for (const entry of entries) {
    const word = encoder.normalize(entry.word);
    if (word === undefined) {
      leftOut++;
      continue;
    }
    refuseTooManyWords(words.add(word).size);
    const definition = definitionOf(entry, columns);
    if (definition && !definitions.has(word)) definitions.set(word, definition);
  }

  if (words.size === 0) {
    const cause = leftOut > 0 ? ' that these tiles can spell' : '';
    throw new LexiconError('empty-list', `The word list has no words${cause}.`);
  }
  return { words: [...words], definitions, leftOut };
}
