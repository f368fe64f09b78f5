// Lists whose lines look alike, but may not each begin with their one word.
import { caseOf, gapOf, type Line, refuse, rises, type Row, wordsOn } from './list-rows.js';

type IsWord = (text: string) => unknown;

export const TAKE_ALL = 'To take every word, make "# words: all" the first line';
const PHRASE_THEN_WORD = /^\S+ \p{L}.*[\t,;] *"?(\p{L}+)"?$/u;
const FEW_COLUMNS = /^[^\t,;|]+([\t,;|][^\s,;|]+){1,3}[\s,;|]*$|^[^,;|]+[,;|][^,;|]+$/;

/** Such a file opens with its count, and has flags after its stems. */
export function refuseHunspell(rows: readonly Row[]): void {
  const isCounted = /^\s*\d+\s*\n/.test(rows[0]?.line.list ?? '');
  const stems = rows.filter(({ word }) => (isCounted ? /\p{L}\/./u : /\/[A-Z\d]/).test(word));
  const cause = 'is from a Hunspell dictionary. Expand it: unmunch NAME.dic NAME.aff > words.txt';
  if (stems.length > (isCounted ? 0 : rows.length / 2)) refuse(stems[0]!.line, cause);
}

/** Stops a list whose lines begin with a meaning or an alphagram. */
export function refuseLaterWords(rows: readonly Row[]): void {
  const lasts = rows.flatMap(({ body }) => PHRASE_THEN_WORD.exec(body)?.[1] ?? []);
  const areMost = new Set(lasts).size > Math.max(1, rows.length / 2);
  if (areMost && !rises(rows.map(({ word }) => word)) && (rises(lasts) || /\t/.test(rows[0]!.body)))
    refuse(rows[0]!.line, 'has its word in a later column. Put it first, or head that "word".');
  const alphagram = (text: string): string => [...text.toUpperCase()].sort().join('');
  const telling = rows.filter(({ word, definition }) => definition || word.length > 4);
  const keyed = telling.filter(({ word, definition }) =>
    // Zyzzyva may put a rank and hooks before the word, and a hyphen beside it.
    wordsOn(definition.replaceAll('-', '') || word, /[\s,;]+/)
      .slice(0, 3)
      .some(
        (it, at) => alphagram(it) === word.toUpperCase() && (at === 0 || caseOf(it) === 'upper'),
      ),
  );
  // A few words, such as ALMOST, are their own alphagrams.
  const few = keyed[0]?.definition ? 1 : 2;
  const cause =
    'starts with an alphagram. If it is the word, start the list with "# words: first".';
  if (keyed.length > Math.max(few, telling.length / 2, rows.length / 4))
    refuse(keyed[0]!.line, cause);
}

/** A line's words if it has nothing else, as `AA AB AD` and `AA ROUGH LAVA` both do. */
function onlyWords(row: Row, isWord: IsWord): string[] {
  const [gap, ownCase] = [gapOf(row), caseOf(row.word)];
  const words = wordsOn(row.body, gap ?? /\s+/).slice(0, 100);
  const isSentence = gap && words.length > 2 && ownCase === 'mixed';
  const alike = words.filter((word) => isWord(word) && (isSentence || caseOf(word) === ownCase));
  return alike.length >= Math.max(2, words.length * (gap ? 0.75 : 1)) ? words : [];
}

/** Stops a list that could well have several words a line. Where it only might, gives such a line. */
export function checkSeveralALine(rows: readonly Row[], isWord: IsWord): Line | undefined {
  const longer = rows.filter(({ word, definition }) => definition && isWord(word));
  const byRow = longer.map((row) => onlyWords(row, isWord));
  const lists = byRow.filter(({ length }) => length > 0);
  const later = lists.flatMap((words) => words.slice(1));
  // Definitions use the same words again and again, and a list does not.
  if (lists.length <= longer.length / 2 || new Set(later).size < later.length * 0.75) return;
  const { line, body } = longer[byRow.indexOf(lists[0]!)]!;
  const isGlossary =
    lists.every(({ length }) => length === lists[0]!.length) &&
    !rises(lists.flat()) &&
    new Set(lists.flat().map(({ length }) => length)).size > 1 &&
    (lists.length > 1 ? FEW_COLUMNS : /^[a-z]+( [a-z]+){1,2}$/).test(body);
  if (isGlossary || lists.length < Math.max(rows.length / 2, longer.length * 0.9)) return line;
  const choice = `${TAKE_ALL}; for the first of each line, "# words: first".`;
  refuse(line, `could be several words, or a word and its meaning. ${choice}`, 'ambiguous-list');
}
