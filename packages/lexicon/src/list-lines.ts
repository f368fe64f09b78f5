// The lines of a text list, and the parts of each.

/** A line that is neither blank nor a comment. */
export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** What a line says. */
export interface Entry {
  /** As written, with any marks. */
  readonly word: string;
  /** What follows it, or `''`. */
  readonly definition: string;
}

/** A word ends at a space, a spreadsheet's separator or a comment. */
const SEPARATOR = /[\s,;:=|]/;
const WORD_END = /[\s,;:=|]|#(?![+$*^%&·])/;
const NO_ENTRY = /^[\s,;:=|]*(?:$|"?#|sep=.$)/;
/** A spreadsheet quotes a cell that holds line breaks. */
const OPEN_CELL = /^[^"]{0,1000}[,;\t]"(?:[^"]|""){0,1000}$/;
const REST_OF_CELL = /(?:[^"]|""){1,1000}(?<![\s,;])"(?=[\r\n,;\t]|$)[^\r\n]*/y;

export function* readLines(list: string): Generator<Line, void> {
  // Joined files have byte order marks in the middle, and old ones end in Ctrl-Z.
  // eslint-disable-next-line no-control-regex
  const pieces = /\r\n?|[\n\u2028]|([^\r\n\u2028\ufeff\x1a]+)/g;
  for (let piece, number = 1; (piece = pieces.exec(list));) {
    const text = piece[1];
    if (text === undefined) number++;
    if (text === undefined || NO_ENTRY.test(text)) continue;
    REST_OF_CELL.lastIndex = pieces.lastIndex;
    const rest = (text.includes('"') && OPEN_CELL.test(text) && REST_OF_CELL.exec(list)?.[0]) || '';
    yield { number, text: rest ? text + rest.replace(/\s+/g, ' ') : text };
    if (rest) number += rest.split(/\r\n?|\n/).length - 1;
    pieces.lastIndex += rest.length;
  }
}

/** A line as a message names it. */
export function cite({ number, text }: Line): string {
  const start = text.trim().slice(0, 41).replace(/\s+/g, ' ');
  return `Line ${number}, "${start.length > 40 ? `${start.slice(0, 39)}…` : start}",`;
}

export function unquote(text: string): string {
  const quoted = text.length > 1 && text.startsWith('"') && text.endsWith('"');
  return quoted ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

export function trimSeparators(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && SEPARATOR.test(text[start]!)) start++;
  while (start < end && SEPARATOR.test(text[end - 1]!)) end--;
  return text.slice(start, end);
}

/** A word without the signs that say it is new, of one lexicon only, or has an inner hook. */
export function unmarked(word: string): string {
  if (word.length > 1000) return word;
  return word.replace(/^·|(?<=\p{L})[#+$*^%&·†‡°]{1,4}$/gu, '');
}

/** The first word of some text, and the rest. */
export function entryOf(line: string): Entry {
  if (!WORD_END.test(line)) return { word: unquote(line), definition: '' };
  const text = trimSeparators(line);
  const found = text.search(WORD_END);
  const end = found < 0 ? text.length : found;
  const rest = trimSeparators(text.slice(end));
  // Straight after a word, a # marks it as new; after a space it starts a comment.
  const isComment = rest.startsWith('#') && text[end] !== '#';
  const definition = isComment ? '' : unquote(rest.replace(/^(#\s*|[-–—]\s+)/, ''));
  return { word: unquote(text.slice(0, end)), definition };
}
