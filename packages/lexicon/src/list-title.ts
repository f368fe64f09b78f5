import type { Entry } from './list-entry.js';
import { columnsOf, DEFINITION_HEADING } from './list-headings.js';

/** How many entries show what a list's lines look like. */
const SAMPLE_LINES = 20;
/** A title may have a subtitle and headings under it. */
const MAX_TITLE_LINES = 3;

const COLUMN_HEADING = /^(words?|wordlist|mots?|wort|wörter|palabras?|sep)$/i;
const TITLE_WORD =
  /\b(words|word ?list|list[ae]?|lexicon|dictionary|edition|copyright|export(ed)?|mots|wortliste|palabras|(19|20)\d\d)\b/i;

function caseOf(word: string): 'upper' | 'lower' | 'mixed' {
  if (word === word.toUpperCase()) return 'upper';
  return word === word.toLowerCase() ? 'lower' : 'mixed';
}

function inOrder(a: Entry, b: Entry): boolean {
  return a.word.toUpperCase() <= b.word.toUpperCase();
}

/**
 * Whether a line is a title or a row of headings. `Club words 2024` has the form of a
 * word and its definition, so it takes two signs: how it reads, and how it differs from the rest.
 */
function isTitle(first: Entry, rest: readonly Entry[]): boolean {
  if (columnsOf(first)) return true;
  const [second] = rest;
  if (!second) return false;
  const oddCase = rest.every(({ word }) => caseOf(word) !== caseOf(first.word));
  const outOfOrder =
    !inOrder(first, second) && rest.every((entry, i) => i === 0 || inOrder(rest[i - 1]!, entry));
  const isHeading = COLUMN_HEADING.test(first.word);
  const isBare = ({ definition }: Entry): boolean => definition === '';
  const oddShape = rest.every((entry) => isBare(entry) !== isBare(first));
  if (isBare(first)) return isHeading ? oddCase || outOfOrder : oddCase && oddShape;

  const signs = [
    oddCase,
    oddShape,
    outOfOrder && (isHeading || oddCase),
    isHeading || TITLE_WORD.test(`${first.word} ${first.definition}`),
    DEFINITION_HEADING.test(first.definition),
  ];
  return signs.filter(Boolean).length >= 2;
}

/** Those of a list's first entries that are its title and headings. */
export function titleLines(entries: Iterable<Entry>): Entry[] {
  const sample: Entry[] = [];
  for (const entry of entries) if (sample.push(entry) === SAMPLE_LINES) break;
  for (let count = MAX_TITLE_LINES; count > 0; count--) {
    const [lines, rest] = [sample.slice(0, count), sample.slice(count)];
    if (lines.every((line) => isTitle(line, rest))) return lines;
  }
  return [];
}
