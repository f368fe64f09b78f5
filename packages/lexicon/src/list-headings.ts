// A table's row of headings, which says where its definitions are.
import { type Entry, unquote } from './list-entry.js';

/** What a column of words is called. */
export const WORD_HEADING = /^(words?|mots?|wort|wörter|palabras?)$/i;
/** And a column of their definitions. */
export const DEFINITION_HEADING = /^(definitions?|meanings?)$/i;

/** How a table's rows are split, and which cell is the definition. */
interface Columns {
  readonly separator: string;
  readonly count: number;
  readonly definition: number;
}

function cellsOf(row: string, separator: string): string[] {
  const cells: string[] = [];
  let start = 0;
  let isQuoted = false;
  let opensWithQuote: boolean | undefined;
  for (let at = 0; at < row.length; at++) {
    // A quotation mark in a cell that does not open with one is only text.
    if (row[at] !== ' ') opensWithQuote ??= row[at] === '"';
    if (row[at] === '"' && opensWithQuote) isQuoted = !isQuoted;
    if (row[at] !== separator || isQuoted) continue;
    cells.push(row.slice(start, at));
    start = at + 1;
    opensWithQuote = undefined;
  }
  return [...cells, row.slice(start)].map((cell) => unquote(cell.trim()));
}

/** The columns, if this line is headings that name the words and their definitions. */
export function columnsOf({ word, row }: Entry): Columns | undefined {
  const separator = WORD_HEADING.test(word) && /[\t,;]/.exec(row)?.[0];
  if (!separator) return undefined;
  const cells = cellsOf(row, separator);
  const definition = cells.findIndex((cell) => DEFINITION_HEADING.test(cell));
  return definition < 0 ? undefined : { separator, count: cells.length, definition };
}

/** All that follows the word, unless the headings give part of that to other columns. */
export function definitionOf(entry: Entry, columns: Columns | undefined): string {
  if (!columns || columns.count === 2) return entry.definition;
  return cellsOf(entry.row, columns.separator)[columns.definition] ?? '';
}
