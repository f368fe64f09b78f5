// Lists whose lines look alike, but may not each begin with their one word.
import { caseOf, GAP, type Line, refuse, rises, type Row, wordsOn } from './list-lines.js';

type IsWord = (text: string) => unknown;
export const TAKE_ALL = 'To take every word, make "# words: all" the first line';
const LATER = 'has its word in a later column. Put it first, or head that column "word".';
const ALPHAGRAM = 'starts with an alphagram. List the words alone, or head their column "word".';
const HUNSPELL = 'is from a Hunspell dictionary. Expand it: unmunch NAME.dic NAME.aff > words.txt';
const WORD_LAST = /^\S+ \p{L}.*[\t,;] *"?(\p{L}+)"?$/u;
const COLUMNS = /^[^\t,;|]+([\t,;|][^\s,;|]+){1,3}[\s,;|]*$|^[^,;|]+[,;|][^,;|]+$/;

/** A line's words if it has nothing else, as `AA AB AD` and `AA ROUGH LAVA` both do. */
function onlyWords({ word, body }: Row, isWord: IsWord): string[] {
  const gap = GAP.exec(body)?.[1];
  const words = wordsOn(body, gap ?? /\s+/).slice(0, 100);
  const isSentence = gap && words.length > 2 && caseOf(word) === 'mixed';
  const alike = words.filter((it) => isWord(it) && (isSentence || caseOf(it) === caseOf(word)));
  return alike.length >= Math.max(2, words.length * (gap ? 0.75 : 1)) ? words : [];
}

function hasAlphagram({ word, definition }: Row): boolean {
  const sorted = (text: string): string =>
    [...text.toUpperCase().replaceAll('-', '')].sort().join('');
  // Zyzzyva may put a rank and hooks before the word, and a hyphen beside it.
  return wordsOn(definition || word)
    .slice(0, 3)
    .some((it) => sorted(it) === word.toUpperCase());
}

/** Stops a list that would be misread, and gives a line that may be several words, if any. */
export function checkEntries(rows: Row[], isWord: IsWord): Line | undefined {
  const isCounted = /^\s*\d+\s*\n/.test(rows[0]?.line.list ?? '');
  const stems = rows.filter(({ word }) => (isCounted ? /\p{L}\/./u : /\/[A-Z\d]/).test(word));
  if (stems.length > (isCounted ? 0 : rows.length / 2)) refuse(stems[0]!.line, HUNSPELL);
  const lasts = rows.flatMap(({ body }) => WORD_LAST.exec(body)?.[1] ?? []);
  const isMost = new Set(lasts).size > Math.max(1, rows.length / 2);
  if (isMost && !rises(rows.map((it) => it.word)) && (rises(lasts) || /\t/.test(rows[0]!.body)))
    refuse(rows[0]!.line, LATER);
  const longer = rows.filter(({ word, definition }) => definition && isWord(word));
  const keyed = (longer[0] ? longer : rows.filter(({ word }) => word[4])).filter(hasAlphagram);
  if (keyed.length > Math.max(longer.length / 2 || 2, rows.length / 4))
    refuse(keyed[0]!.line, ALPHAGRAM);

  const lists = longer.map((row) => onlyWords(row, isWord)).filter((words) => words[0]);
  const later = lists.flatMap((words) => words.slice(1));
  // Definitions use the same words again and again, and a list does not.
  if (lists.length <= longer.length / 2 || new Set(later).size < later.length * 0.75) return;
  const { line, body } = longer.find((row) => onlyWords(row, isWord)[0])!;
  const isEven = lists.every(({ length }) => length === lists[0]!.length) && !rises(lists.flat());
  const isMixed = new Set(lists.flat().map(({ length }) => length)).size > 1;
  const isGlossary =
    isEven && isMixed && (lists[1] ? COLUMNS : /^[a-z]+( [a-z]+){1,2}$/).test(body);
  if (isGlossary || lists.length < Math.max(rows.length / 2, longer.length * 0.9)) return line;
  const choice = `${TAKE_ALL}; for the first of each line, "# words: first".`;
  refuse(line, `could be several words, or a word and its meaning. ${choice}`, 'ambiguous-list');
}
