// The one rule of a text list: its entries look alike. Its first lines show their form, and a line
// that stands out from that in two ways is no entry. docs/formats.md states this for users.
import { caseOf, cellsOf, gapOf, type Line, refuse, rises, type Row, rowOf } from './list-rows.js';

/** A row in doubt is read, with a remark. */
export type Verdict = 'entry' | 'in doubt' | 'no entry';

const NUMBER = /[\s("|]{0,40}-?\d[\d.,]{0,20}(?:[.)]|%?"?[\s,;:|])(?=.{0,99}\p{L})/u.source;
const BULLET = /\s{0,40}(?:[-–—*+>]\s+(?:\[[ x]\])?|[•◦▪‣●]|A:(?= ))/.source;
const LEAD = RegExp(`^(?:${NUMBER}|${BULLET}){1,3}`, 'u');
/** Zyzzyva writes a word in capitals, after its front hooks in alphabetical order. */
const IN_ORDER = 'abcdefghijklmnopqrstuvwxyz'.replace(/./g, '(?:$&[#+]?)?');
const HOOKS = RegExp(`^ ?(${IN_ORDER})\\s*(?<!\\S)(?=[·-]?[A-Z]{2})`);
/** Headings and sentences open with one capital, and an entry does not. */
const ONE_CASE = /^\s*(\p{Ll}|\p{Lu}{2})/u;
const WORD_HEADING = /^(words?|wordlist|terms?|mots?|wort|wörter|palabras?)$/i;
const MEANING_HEADING = /^(definition|meaning)s?$/i;
const OTHER_HEADING =
  /^(definition|meaning|back|id|rank|count|frequency|score|point|length|alphagram)s?$/i;
const TITLE_WORD =
  /\b(words|(word ?)?list[ae]?|lexicon|dictionary|edition|copyright|export(ed)?|mots|wortliste|palabras|end of|page \d+)\b/i;
const YEAR = /\b(19|20)\d\d\b/;
const COLON_OR_UNDERLINE = /^.*(?::[ \t]*(?:[\r\n]|$)|(?:\r\n?|\n) *[-=]{3})/;
const TOTAL = /^\W*(?:grand |sub)?(?:totals?|sum|summe|suma|gesamt)\b[^\p{L}\d]*\d/iu;
export const RULER = /^[\s|:]*[-=*_~]{3}/;

/** A row of cells that names the column of words, and is out of order or names another too. */
export function findHeadings(sample: readonly Line[]): Line | undefined {
  const wide = sample.slice(0, 10).filter(({ text }) => cellsOf(text).filter(Boolean).length > 1);
  const outOfOrder = rises(wide.map(({ text }) => text)) ? undefined : wide[0];
  return wide.find((line) => {
    const has = (name: RegExp): boolean => cellsOf(line.text).some((cell) => name.test(cell));
    return has(WORD_HEADING) && (line === outOfOrder || has(OTHER_HEADING));
  });
}

export function tableReader({ text: headings }: Line): (line: Line) => Row {
  const names = cellsOf(headings);
  const column = names.findIndex((name) => WORD_HEADING.test(name));
  const meaning = names.findIndex((name) => MEANING_HEADING.test(name));
  const keepsRest = meaning < 0 || (meaning === 1 && names.length === 2);
  return (line) => {
    const cells = cellsOf(line.text, headings);
    if (cells.length === 1 && column === 0) return rowOf(line);
    const kept = keepsRest ? cells.slice(column + 1) : [cells[meaning]];
    const definition = kept.filter(Boolean).join(', ');
    return { line, body: line.text, word: cells[column] ?? '', definition };
  };
}

/** A number or bullet must lead most lines. Between words, it leads their meanings. */
export function lineReader(sample: readonly Line[]): (line: Line) => Row {
  const lines = sample.filter(({ text }) => LEAD.test(text) || ONE_CASE.test(text));
  const leads = lines.map(({ text }) => LEAD.test(text));
  const isBetween = !leads[0] && leads.lastIndexOf(false) > leads.indexOf(true);
  const isLed = leads.filter(Boolean).length > leads.length / 2 && !isBetween;
  const bodyOf = ({ text }: Line): string => (isLed ? text.replace(LEAD, '') : text);
  // Every line must be of that kind, and only some have hooks, or they may be the words.
  const hooks = sample.map((line) => HOOKS.exec(bodyOf(line))?.[1]);
  const hasHooks = hooks.includes('') && hooks.some(Boolean) && !hooks.includes(undefined);
  return (line) => rowOf(line, hasHooks ? bodyOf(line).replace(HOOKS, '') : bodyOf(line));
}

const isSetOff = ({ line: { text, list, at } }: Row): boolean =>
  RULER.test(text) || COLON_OR_UNDERLINE.test(list.slice(at, at + 300));
const readsAsLabel = (row: Row): boolean =>
  [row.word, row.definition].some((cell) => WORD_HEADING.test(cell)) ||
  TITLE_WORD.test(`${row.word} ${row.definition}`) ||
  YEAR.test(row.definition) ||
  OTHER_HEADING.test(row.definition) ||
  isSetOff(row);
const isLed = ({ body, line }: Row): boolean => body !== line.text;
const caseIn = ({ word }: Row): string => caseOf(word);
const layoutOf = (row: Row): string => row.definition && (gapOf(row) ? 'cells' : 'text');

/** Makes the function that judges a row by a list's first rows, which follow any headings. */
export function judgeAmong(rows: readonly Row[], headings?: Line): (row: Row) => Verdict {
  const plain = rows.every(readsAsLabel) ? rows : rows.filter((row) => !readsAsLabel(row));
  // A first line that spoils a long list's order may be its name.
  const words = plain.map(({ word }) => word);
  const pool = words.length > 10 && !rises(words) && rises(words.slice(1)) ? plain.slice(1) : plain;
  // Sorted, the rows have in their middle whatever most of them share.
  const usual = <Trait>(of: (row: Row) => Trait): Trait => pool.map(of).sort()[pool.length >> 1]!;
  const [usualCase, layout, hasLeads] = [usual(caseIn), usual(layoutOf), usual(isLed)];
  const alike = (row: Row): Row[] =>
    pool.filter((it) => caseIn(it) === caseIn(row) && layoutOf(it) === layoutOf(row));
  const first = pool.find((row) => caseIn(row) === usualCase && layoutOf(row) === layout);
  const start = (headings ?? first?.line)?.at ?? 0;
  const isLabel = (row: Row): boolean => (hasLeads && !isLed(row)) || readsAsLabel(row);

  function isTitle(row: Row): boolean {
    if (headings || RULER.test(row.line.text)) return true;
    const isCapitalised = caseIn(row) === 'mixed';
    if (!isCapitalised && !isLabel(row) && alike(row).length > 2) return false;
    const mustRise = WORD_HEADING.test(row.word) || (isCapitalised && row.definition !== '');
    const isMisfit = layoutOf(row) !== layout || (mustRise && !rises([row.word, first!.word]));
    return [caseIn(row) !== usualCase, isMisfit, isLabel(row)].filter(Boolean).length > 1;
  }

  // A title that ends in a ruler may be a whole notice.
  const ruler = rows.findLast(({ line }) => line.at < start && RULER.test(line.text));
  const noticeEnd = ruler && isTitle(rows[0]!) ? ruler.line.at : 0;
  return (row) => {
    const { at, text, isFencedOff } = row.line;
    if (isFencedOff && ONE_CASE.test(text) && !readsAsLabel(row))
      refuse(row.line, 'is outside the code fence: move it in, or start it with #.');
    if (isFencedOff || at < noticeEnd || text === headings?.text) return 'no entry';
    if (at < start) return isTitle(row) ? 'no entry' : 'in doubt';
    const isOddCase = caseIn(row) !== usualCase;
    if (row.word !== text && TOTAL.test(text)) return isOddCase ? 'no entry' : 'in doubt';
    const saysMore = row.definition !== '' && (isOddCase || !layout) && layoutOf(row) !== layout;
    const isHeading = isOddCase && (isSetOff(row) || (saysMore && TITLE_WORD.test(row.body)));
    if (caseIn(row) === 'mixed' && (isHeading || (hasLeads && !isLed(row)))) return 'no entry';
    return saysMore || (isOddCase && row.definition && readsAsLabel(row)) ? 'in doubt' : 'entry';
  };
}
