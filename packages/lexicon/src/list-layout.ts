// Works out from a list's first lines where its entries start, and where each has its word.
import { dsvFormat } from 'd3-dsv';
import { LexiconError } from './errors.js';
import { cite, type Entry, entryOf, type Line, trimSeparators, unmarked } from './list-lines.js';

/** How to read a list's lines. */
export interface Layout {
  /** How many of them are its title and headings. */
  readonly titleLines: number;
  /** Whether headings or `# words: column N` leave no doubt where the words are. */
  readonly isTable: boolean;
  /** A line from its word on, `''` if it lacks one, or nothing if it is not meant to have one. */
  body(text: string): string | undefined;
}

const MOST_TITLE_LINES = 3;
const WORD_HEADING = /^(words?|wordlist|terms?|mots?|wort|wörter|palabras?)$/i;
const DEFINITION_HEADING = /^(definitions?|meanings?)$/i;
const OTHER_HEADING = /^(definitions?|meanings?|id|rank|count|frequency|score|points|length)$/i;
const NAMES_A_LIST =
  /\b(words|word ?list|list[ae]?|lexicon|dictionary|edition|copyright|export(ed)?|mots|wortliste|palabras|(19|20)\d\d)\b/i;
const NUMBER_OR_BULLET =
  /^\s*(?:\(?-?\d[\d.,]{0,20}(?<!,)[):%]?\s+|\(?\d+[.)]|[-–—*+>]\s+(?:\[[ x]\]\s+)?|[•◦▪‣●]\s*){1,3}/i;
const LABEL = /^(\p{L}+([ _]\p{L}+)?)?$/u;
const LONE_WORD = /^\p{L}+$/u;

export function caseOf(word: string): 'upper' | 'lower' | 'mixed' {
  if (word === word.toUpperCase()) return 'upper';
  return word === word.toLowerCase() ? 'lower' : 'mixed';
}

export function rises(texts: readonly string[]): boolean {
  return texts.every((text, at) => at === 0 || texts[at - 1]!.toUpperCase() <= text.toUpperCase());
}

/** What stands around a line's first word. */
function shapeOf(line: string): string {
  const text = trimSeparators(line.replace(NUMBER_OR_BULLET, ''));
  const { word, definition } = entryOf(text);
  const gap = definition && (/^\S*? *([\t,;|])/.exec(text)?.[1] ?? ' ');
  return [NUMBER_OR_BULLET.test(line), gap, word !== '' && /^\d/.test(definition)].join();
}

/** `Club words 2024` has the form of a word and its definition, so a title takes two signs. */
function isTitle({ text: line, number }: Line, rest: readonly Line[]): boolean {
  const below = rest.map(({ text }) => text);
  const [next = 0, second = 0] = rest.map((each) => each.number);
  const parse = (text: string): Entry => entryOf(text.replace(NUMBER_OR_BULLET, ''));
  const { word, definition } = parse(line);
  const words = below.map((text) => parse(text).word);
  const isHeading = WORD_HEADING.test(word);
  // In a very short list, it is the last line that may be the odd one.
  if (!definition && !isHeading && caseOf(word) !== 'mixed' && below.length < 3) return false;
  const isOtherCase = words.every((each) => caseOf(each) !== caseOf(word));
  const isOutOfOrder = (rises(words) || !definition) && !rises([word, ...words]);
  const isSetOff =
    /:\s*$/.test(line) ||
    /^-{3}/.test(below[0] ?? '') ||
    (next > number + 1 && second === next + 1);
  const signs = [
    isHeading || (definition !== '' && NAMES_A_LIST.test(line)),
    OTHER_HEADING.test(definition),
    ...(below.length === 0
      ? []
      : [isOtherCase, below.every((text) => shapeOf(text) !== shapeOf(line))]),
    isOutOfOrder && (isHeading || (isOtherCase && definition !== '')),
    isSetOff && isOtherCase && caseOf(word) === 'mixed',
  ];
  return signs.filter(Boolean).length >= 2;
}

function countTitleLines(lines: readonly Line[]): number {
  let count = Math.min(MOST_TITLE_LINES, lines.length);
  while (!lines.slice(0, count).every((line) => isTitle(line, lines.slice(count)))) count--;
  return count;
}

const separatorOf = (text: string): string | undefined =>
  ['\t', ';', '|', ','].find((each) => text.replace(/"[^"]*"/g, '').includes(each));

function cellReader(separator = ','): (text: string) => string[] {
  const format = dsvFormat(separator);
  // People put spaces around a quoted cell, which CSV does not allow.
  const padding = new RegExp(
    `(?<=^|[${separator}]) +(?="[^"])|(?<=[^"]") +(?=[${separator}]|$)`,
    'g',
  );
  return (text) =>
    (format.parseRows(text.replace(padding, ''))[0] ?? []).map((cell) => cell.trim());
}

const cellsOf = (text: string): string[] => cellReader(separatorOf(text))(text);

/** The meaning is the column so headed, or else all that follows the word. */
function tableBody(separator: string, column: number, headings: readonly string[]): Layout['body'] {
  const read = cellReader(separator);
  const named = headings.findIndex((cell) => DEFINITION_HEADING.test(cell));
  const meaning = named === column + 1 && named === headings.length - 1 ? -1 : named;
  return (text) => {
    const cells = read(text);
    const { [column]: word = '' } = cells;
    const definition = cells[meaning] ?? (meaning < 0 ? cells.slice(column + 1).join(', ') : '');
    if (cells.join() === headings.join() || /^:?-{2,}:?$/.test(word)) return undefined;
    if (/\s/.test(word) || !word) return '';
    return column === 0 && meaning < 0 ? text : `${word}\t${definition}`;
  };
}

function refuseLaterColumn(line: Line, column: number): never {
  throw new LexiconError(
    'not-text',
    `${cite(line)} shows the words to be in a later column. To read them from there, make "# words: column ${column + 1}" the first line.`,
  );
}

/** With no headings, the sign is a lone word last in each row, after numbers or phrases in no order. */
function refuseWordsLast(lines: readonly Line[]): void {
  const rows = lines.map(({ text }) => cellsOf(trimSeparators(text)));
  const [firsts, lasts] = [rows.map((row) => row[0]!), rows.map((row) => row.at(-1)!)];
  const isNumbered = rows.every(([first, second]) => /^\d+$/.test(first!) && second);
  if (rows.length > 0 && isNumbered) refuseLaterColumn(lines[0]!, 1);
  if (rows.length < 3 || !rows.every((row) => row.length > 1 && LONE_WORD.test(row.at(-1)!)))
    return;
  const phrases = firsts.filter((cell) => !LONE_WORD.test(cell));
  if (phrases.length <= rows.length / 2 || rises(firsts) || new Set(lasts).size < rows.length)
    return;
  if (rises(lasts) || lines[0]!.text.includes('\t'))
    refuseLaterColumn(lines[0]!, rows[0]!.length - 1);
}

const sorted = (word: string): string => [...word].sort().join('');

/** Zyzzyva may put `A:`, an alphagram and front hooks before a word, and a `Q:` line above it. */
function zyzzyvaBody(text: string): string {
  const [, alphagram, rest = text] = /^(\p{Lu}+)(?:\t| {2})(.*)/u.exec(text) ?? [];
  const answer = (line: string): string =>
    /^(?:A: )?\s*(?:\p{Ll}[\p{Ll}#+$]*\s+)?(·?\p{Lu}{2}.*)/u.exec(line)?.[1] ?? '';
  const isPair = sorted(unmarked(entryOf(answer(rest)).word)) === alphagram;
  return answer(isPair ? rest : text);
}

function isZyzzyva(texts: readonly string[]): boolean {
  const fits = (text: string): boolean => {
    const body = zyzzyvaBody(text);
    const hooks = text.replace(body, '').replace(/\P{Ll}/gu, '');
    return body !== '' && body !== text && hooks === sorted(hooks);
  };
  const isQuiz = /^Q: /.test(texts[0] ?? '') && /^A: /.test(texts[1] ?? '');
  return (
    isQuiz || (texts.length > 1 && texts.every(fits) && texts.some((text) => /^\S/.test(text)))
  );
}

/** @param column - Where the file says that its words are, from 0. */
export function layoutOf(sample: readonly Line[], column?: number): Layout {
  const texts = sample.map(({ text }) => text);
  const titleLines = countTitleLines(sample);
  const headingAt = texts.findIndex((text, at) => {
    const cells = cellsOf(text);
    const isLabels =
      at === titleLines && cells.every((cell) => LABEL.test(cell)) && !rises(texts.slice(at));
    const isNamed = at < titleLines || isLabels || cells.some((cell) => OTHER_HEADING.test(cell));
    const isTable = cells.length > 1 && (texts[at + 1] ?? text).includes(separatorOf(text)!);
    return isTable && isNamed && cells.some((cell) => WORD_HEADING.test(cell));
  });
  if (headingAt >= 0) {
    const headings = cellsOf(texts[headingAt]!);
    const named = headings.findIndex((cell) => WORD_HEADING.test(cell));
    if (column === undefined && headings.slice(0, named).some(Boolean)) {
      refuseLaterColumn(sample[headingAt]!, named);
    }
    const body = tableBody(separatorOf(texts[headingAt]!)!, column ?? named, headings);
    return { titleLines: headingAt + 1, isTable: true, body };
  }
  if (column !== undefined) {
    const body = tableBody(separatorOf(texts.at(-1) ?? '') ?? ' ', column, []);
    return { titleLines, isTable: true, body };
  }
  if (isZyzzyva(texts)) {
    const body: Layout['body'] = (text) => (text.startsWith('Q: ') ? undefined : zyzzyvaBody(text));
    return { titleLines: 0, isTable: true, body };
  }
  const entries = texts.slice(titleLines);
  if (entries.filter((text) => NUMBER_OR_BULLET.test(text)).length > entries.length / 2) {
    const body = (text: string): string =>
      text.slice(NUMBER_OR_BULLET.exec(text)?.[0].length ?? Infinity);
    return { titleLines, isTable: false, body };
  }
  refuseWordsLast(sample.slice(titleLines));
  return { titleLines, isTable: false, body: (text) => text };
}
