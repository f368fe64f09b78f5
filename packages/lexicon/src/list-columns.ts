import { LexiconError } from './errors.js';
import { WORD_HEADING } from './list-headings.js';

const SAMPLE_CHARACTERS = 4000;
const FEWEST_ROWS = 3;
const OTHER_HEADING = /^(definitions?|meanings?|id|rank|count|frequency|score|length)$/i;
const CELL = /"[^"]*"|[^\t,;]+/g;

function cellsOf(line: string): string[] {
  const cells = line.includes('\t') ? line.split('\t') : (line.match(CELL) ?? []);
  return cells.map((cell) => cell.replaceAll('"', '').trim()).filter(Boolean);
}

function rises(texts: readonly string[]): boolean {
  return texts.every((text, at) => at === 0 || texts[at - 1]!.toUpperCase() < text.toUpperCase());
}

/** Phrases in no order, each beside a single word, and those words in order. */
function endsInWords(rows: readonly string[][]): boolean {
  const [firsts, lasts] = [rows.map((row) => row[0]!), rows.map((row) => row.at(-1)!)];
  const phrases = firsts.filter((cell) => !/^\p{L}+$/u.test(cell));
  return (
    rows.length >= FEWEST_ROWS &&
    rows.every((row) => row.length > 1) &&
    phrases.length > rows.length / 2 &&
    lasts.every((cell) => /^\p{L}+$/u.test(cell)) &&
    rises(lasts) &&
    (!rises(firsts) || /^\d/.test(firsts[0]!))
  );
}

/** Refuses a table whose words are not in its first column: its definitions would pass for words. */
export function refuseSwappedColumns(text: string): void {
  const lines = text.slice(0, SAMPLE_CHARACTERS).split(/[\r\n]+/);
  if (text.length > SAMPLE_CHARACTERS) lines.pop();
  const rows = lines
    .filter((line) => !line.startsWith('#'))
    .map(cellsOf)
    .filter((row) => row.length > 0);
  const [first = '', ...others] = rows[0] ?? [];
  const headingSays = OTHER_HEADING.test(first) && others.some((cell) => WORD_HEADING.test(cell));
  if (!headingSays && !endsInWords(rows)) return;
  throw new LexiconError(
    'not-text',
    'The word list has its words in a later column: put each word first on its line.',
  );
}
