// The one rule of a text list: its entries look alike. Its first lines show their form, and a line
// that stands out from that in two ways is no entry. docs/formats.md states this for users.
import { dsvFormat } from 'd3-dsv';
import { caseOf, GAP, type Line, refuse, rises, type Row, rowOf } from './list-lines.js';

const NUMBER = /[\s("|]{0,40}-?\d[\d.,]{0,20}(?:[.)]|%?"?[\s,;:|])(?=.{0,99}\p{L})/u.source;
const BULLET = /\s{0,40}(?:[-–—*+>]\s+(?:\[[ x]\])?|[•◦▪‣●]|A:(?= ))/.source;
/** Zyzzyva writes a word's front hooks before it, in alphabetical order. */
const HOOKS = `${'abcdefghijklmnopqrstuvwxyz'.replace(/./g, '(?:$&[#+]?)?')}\\s+(?=[·-]?[A-Z]{2})`;
const LEAD = RegExp(`^(?:(?:${NUMBER}|${BULLET}){1,3}(?: ?${HOOKS})?|${HOOKS})`, 'u');
const WORD_COLUMN = /^(words?|wordlist|terms?|mots?|wort|wörter|palabras?)$/i;
const OTHER_COLUMN =
  /^(definition|meaning|id|rank|count|frequency|score|point|length|alphagram)s?$/i;
const LABEL =
  /\b(words|(word ?)?list[ae]?|lexicon|dictionary|edition|copyright|export(ed)?|mots|wortliste|palabras|end of|page \d+|(19|20)\d\d)\b/i;
const SET_OFF = /^\W*[-=*_~]{3}|^.*(?::[ \t]*(?:[\r\n]|$)|(?:\r\n?|\n) *[-=]{3})/;
const TOTAL = /^\W*(?:grand |sub)?(?:totals?|sum|summe|suma|gesamt)\b[^\p{L}\d]*\d/iu;
/** Headings and sentences open with one capital, and an entry does not. */
const ONE_CASE = /^\s*(\p{Ll}|\p{Lu}{2})/u;
export const RULER = /^[\s|:]*[-=*_~]{3}/;
const OUTSIDE = 'is outside the code fence: move it in, or start it with #.';
/** People put spaces around a quoted cell, which CSV does not allow. */
const PADDING = /(?<=^|[\t;|,]) +(?=")|(?<=") +(?=[\t;|,]|$)/g;

function cellsOf(text: string, like = text): string[] {
  const separator = /[\t;|]/.exec(like)?.[0] ?? ',';
  const quoted = text.includes('"') && dsvFormat(separator).parseRows(text.replace(PADDING, ''))[0];
  return (quoted || text.split(separator)).map((cell) => cell.trim());
}

/** A row that names the column of words, and either another or is the first and out of order. */
export function findHeadings(sample: Line[]): Line | undefined {
  const has = ({ text }: Line, name: RegExp): boolean => cellsOf(text).some((it) => name.test(it));
  const wide = sample.slice(0, 10).filter(({ text }) => cellsOf(text).filter(Boolean).length > 1);
  const odd = rises(wide.map(({ text }) => text)) ? undefined : wide[0];
  return wide.find((line) => has(line, WORD_COLUMN) && (line === odd || has(line, OTHER_COLUMN)));
}

export function tableReader(headings: string): (line: Line) => Row {
  const names = cellsOf(headings);
  const column = names.findIndex((name) => WORD_COLUMN.test(name));
  const meaning = names.findIndex((name) => /^(definition|meaning)s?$/i.test(name));
  const isRest = meaning < 0 || (meaning === 1 && names.length === 2);
  return (line) => {
    const cells = cellsOf(line.text, headings);
    const rest = isRest ? cells.filter((it, at) => it && at > column).join(', ') : cells[meaning];
    const row = { line, body: line.text, word: cells[column] ?? '', definition: rest ?? '' };
    return cells.length === 1 && column === 0 ? rowOf(line) : row;
  };
}

/** A number or bullet must lead most lines. Between words, it leads their meanings. */
export function lineReader(sample: Line[]): (line: Line) => Row {
  const led = sample.map(({ text }) => (LEAD.test(text) ? '1' : ONE_CASE.test(text) ? 'a' : ''));
  const [ones, words] = ['1', 'a'].map((kind) => led.filter((each) => each === kind).length);
  const isLed = ones! > words! && !/^a+1+a/.test(led.join(''));
  return (line) => rowOf(line, isLed ? line.text.replace(LEAD, '') : line.text);
}

const isLabel = ({ word, definition, line: { text, list, at } }: Row): boolean =>
  [word, definition].some((cell) => WORD_COLUMN.test(cell)) ||
  OTHER_COLUMN.test(definition) ||
  LABEL.test(text) ||
  SET_OFF.test(list.slice(at, at + 300));
const caseIn = ({ word }: Row): string => caseOf(word);
const layoutOf = ({ line, body, definition }: Row): string =>
  (body === line.text ? '' : 'led ') + (definition && (GAP.test(body) ? 'cells' : 'text'));
const formOf = (row: Row): string => caseIn(row) + layoutOf(row);

/** Counts the ways in which a row stands out: with 1 it is in doubt, and with 2 it is no entry. */
export function oddnessAmong(rows: Row[], headings?: Line): (row: Row) => number {
  const pool = rows.every(isLabel) ? rows : rows.filter((row) => !isLabel(row));
  // Sorted, the rows have in their middle whatever most of them share.
  const [usual, layout] = [caseIn, layoutOf].map((of) => pool.map(of).sort()[pool.length >> 1]);
  const first = headings ? rows[0] : pool.find((row) => formOf(row) === `${usual}${layout}`);
  const signs = rows.slice(0, first ? rows.indexOf(first) : 0).map((row) => {
    const mustRise = WORD_COLUMN.test(row.word) || (caseIn(row) === 'mixed' && !!row.definition);
    const isMisfit = layoutOf(row) !== layout || (mustRise && !rises([row.word, first!.word]));
    return RULER.test(row.line.text) ? 3 : +(caseIn(row) !== usual) + +isMisfit + +isLabel(row);
  });
  // A form that three entries share is no title's.
  const twins = pool.filter((it) => formOf(it) === formOf(rows[0]!) && caseIn(it) !== 'mixed');
  const hasTitle = signs[0]! > 1 && (twins.length < 3 || isLabel(rows[0]!));
  // Past its third line, a title ends only in a ruler or a line that stands out in every way.
  const last = hasTitle ? signs.findLastIndex((count, at) => count > (at < 3 ? 1 : 2)) : -1;
  const [titleEnd = -1, start = 0] = [(headings ?? rows[last]?.line)?.at, first?.line.at];
  // In a list of bare words with no underlines, a bare word needs no second look.
  const isPlain = !layout && !/---|===/.test(rows[0]?.line.list ?? '');
  return (row) => {
    const { at, text, isFencedOff } = row.line;
    if (isPlain && row.word === text && at > start && !isFencedOff) return 0;
    if (isFencedOff && ONE_CASE.test(text) && !isLabel(row)) refuse(row.line, OUTSIDE);
    if (isFencedOff || at <= titleEnd || text === headings?.text) return 2;
    if (row.word !== text && TOTAL.test(text)) return caseIn(row) === usual ? 1 : 2;
    const isOdd = caseIn(row) !== usual;
    const lacksLead = row.body === text && layout?.startsWith('led');
    if ((lacksLead || isOdd) && caseIn(row) === 'mixed' && (lacksLead || isLabel(row))) return 2;
    return +(at < start || (!!row.definition && (isOdd || !layout) && layoutOf(row) !== layout));
  };
}
