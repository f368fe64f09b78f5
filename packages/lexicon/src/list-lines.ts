// The lines of a text list, and the parts of each.
import { LexiconError, type LexiconErrorCode } from './errors.js';

/** A line that is neither blank nor a comment. `at` is its offset in the list. */
export type Line = Readonly<{ text: string; list: string; at: number; isFencedOff: boolean }>;
/** A line's word as written, what follows it or `''`, and the line from its word on. */
export type Row = Readonly<{ line: Line; word: string; definition: string; body: string }>;

const NO_ENTRY = /^(?:[\s,;:|]*(?:$|"?#|""$|sep=.$)|Q: )/;
/** Straight after a word, a # is a mark; after a space it starts a comment. */
const ENTRY = /^[\s,;:=|]*([^\s,;:=|#]*(?:#[+$]*)?)[\s,;:=|]*(?:#|(?:[-–—]\s+)?(.*[^\s,;:=|]))?/s;
/** They say that a word is new, of one lexicon only, or has an inner hook; or they are Markdown's. */
const MARKS = /^(?:·|`|\*\*)|(?<=\p{L})[#+$*^%&·†‡°£¢`]{1,4}$/gu;
/** A separator straight after a line's first word. */
export const GAP = /^\s*[^\s,;|]+ *([\t,;|])/;
const FENCE = /^[ \t\ufeff]*`{3,}[^`\r\n]*$/gm;
/** A spreadsheet quotes a cell that holds line breaks. */
const OPEN_CELL = /^(?:[^"]{0,1000}[,;\t])?"(?:[^"]|""){0,1000}$/;
const REST_OF_CELL = /(?:[^"]|""){1,1000}(?<![\s,;])"(?=[\r\n,;\t]|$)[^\r\n]*/y;

export function* readLines(list: string): Generator<Line, void> {
  // Joined files have byte order marks in the middle, and old ones end in Ctrl-Z.
  const lines = /[^\r\n\u2028\ufeff\x1a]+/g; // eslint-disable-line no-control-regex
  const hasFences = list.includes('```') && (list.match(FENCE)?.length ?? 0) > 1;
  for (let found, isFencedOff = hasFences; (found = lines.exec(list));) {
    let text = found[0];
    if (text.includes('"') && OPEN_CELL.test(text)) {
      REST_OF_CELL.lastIndex = lines.lastIndex;
      const [rest = ''] = REST_OF_CELL.exec(list) ?? [];
      lines.lastIndex += rest.length;
      text += rest.replace(/\s+/g, ' ');
    }
    if (hasFences && text.search(FENCE) === 0) isFencedOff = !isFencedOff;
    else if (!NO_ENTRY.test(text)) yield { text, list, at: found.index, isFencedOff };
  }
}

/** A line as a message names it. */
export const cite = ({ text, list, at }: Line): string =>
  `Line ${list.slice(0, at).split(/\r\n?|[\n\u2028]/).length}, "${text.trim().slice(0, 40)}",`;

export function refuse(line: Line, cause: string, code: LexiconErrorCode = 'not-text'): never {
  throw new LexiconError(code, `${cite(line)} ${cause}`);
}

const unquote = (text: string): string =>
  text.startsWith('"') && /."$/.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;

export function rowOf(line: Line, body = line.text): Row {
  if (!/[\s,;:=|#"]/.test(body)) return { line, word: body, definition: '', body };
  const found = ENTRY.exec(body)!;
  return { line, word: unquote(found[1]!), definition: unquote(found[2] ?? ''), body };
}

export const unmarked = (word: string): string => word.slice(0, 1000).replace(MARKS, '');
export const wordsOn = (text: string, gap: string | RegExp = /[\s,;:=|]+/): string[] =>
  text
    .replace(/\s#.*/s, '')
    .split(gap)
    .flatMap((part) => unmarked(unquote(part.trim())) || []);
export const caseOf = (word: string): string =>
  word === word.toLowerCase() ? 'lower' : word === word.toUpperCase() ? 'upper' : 'mixed';
export const rises = (texts: readonly string[]): boolean =>
  texts.every((text, at) => at === 0 || texts[at - 1]!.toUpperCase() <= text.toUpperCase());
