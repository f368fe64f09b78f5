import type { Entry } from './list-entry.js';

/** How many entries show what a list's lines look like. */
export const TITLE_SAMPLE = 20;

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
 * Whether a list's first line is a title or a row of headings. `Club words 2024` has the form of a
 * word and its definition, so it takes two signs: how it reads, and how it differs from the rest.
 */
export function isTitle(first: Entry, rest: readonly Entry[]): boolean {
  const [second] = rest;
  if (!second) return false;
  const oddCase = rest.every(({ word }) => caseOf(word) !== caseOf(first.word));
  const outOfOrder =
    !inOrder(first, second) && rest.every((entry, i) => i === 0 || inOrder(rest[i - 1]!, entry));
  const isHeading = COLUMN_HEADING.test(first.word);
  if (first.definition === '') return isHeading && (oddCase || outOfOrder);

  const signs = [
    oddCase,
    rest.every(({ definition }) => definition === ''),
    isHeading && outOfOrder,
    isHeading || TITLE_WORD.test(`${first.word} ${first.definition}`),
    /^(definitions?|meanings?)$/i.test(first.definition),
  ];
  return signs.filter(Boolean).length >= 2;
}
