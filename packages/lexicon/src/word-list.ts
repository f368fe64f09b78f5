import type { Language, TileSet } from '@tilerack/scoring';
import { alphabetOf, WordEncoder } from './alphabet.js';
import { followCrossReferences } from './cross-references.js';
import { LexiconError, requireOptions } from './errors.js';
import { LEXICON_LIMITS, refuseTooManyWords } from './limits.js';
import { fencedLines, refuseHunspell, SeveralWordsDoubt, wordsOn } from './list-doubts.js';
import { caseOf, layoutOf } from './list-layout.js';
import { cite, entryOf, type Line, readLines, unmarked } from './list-lines.js';

/**
 * What a text list holds.
 *
 * @category Building from a list
 */
export interface ParsedWordList {
  /** Each word once, in the file's order, in upper case and as the tiles spell it. */
  readonly words: string[];
  /** The text after a word, for the words that have any. */
  readonly definitions: Map<string, string>;
  /** How many entries are no word: the tiles cannot spell them, or they are too short or long. */
  readonly leftOut: number;
}

/**
 * How {@link parseWordList} reads.
 *
 * @category Building from a list
 */
export interface ParseWordListOptions {
  /** Hears, as sentences for the user, of the first line skipped and of any reading that is in doubt. */
  readonly onRemark?: (remark: string) => void;
}

/** How many lines show what a list's lines look like. */
const SAMPLE_LINES = 20;
const SAMPLE_WIDTH = 1000;
/** A comment at the top may say where the words are. */
const WHERE_WORDS_ARE = /^\W{0,9}# *words: *(all|first|column +([1-9]\d*))\b/im;
/** What a spreadsheet or a report puts under the entries. */
const SUM = /^\W*(?:grand |sub)?(?:total|sum)s?\b[^\p{L}\d]*\d(?:\P{L}*|\d* words\W*)$/iu;
const FOOTER =
  /^\W*(?:End of|Page \d|Source:|(?:Exported|Generated|Printed) (?:on|by|from|at)|Copyright [(©\d])/;

function refuseUnlessText(text: string): void {
  if (typeof text !== 'string') {
    throw new LexiconError(
      'bad-argument',
      "The list must be a string. For a file's bytes, use decodeText.",
    );
  }
  if (text.length > LEXICON_LIMITS.textSize) {
    throw new LexiconError(
      'list-too-large',
      `The word list is larger than ${LEXICON_LIMITS.textSize / 2 ** 20} MiB, which is the limit.`,
    );
  }
  if (text.includes('\0')) {
    throw new LexiconError('not-text', 'The word list is not text: it should have a word a line.');
  }
}

/**
 * Reads a list with a word a line. It may have any case, accents and line ends, blank lines, `#`
 * comments, a title, duplicates, a number or bullet before each word, and marks and a definition
 * after it. A first line of `# words: all`, `# words: first` or `# words: column 2` says where the
 * words are. Of Markdown with code fences, only what they hold is read.
 *
 * @param text - The file's text: see {@link decodeText}.
 * @param tileSet - The tiles that spell the words, or a built-in language. English by default.
 * @throws {@link LexiconError} if it has no words, is not a list of them, could be read in two ways,
 * or is beyond {@link LEXICON_LIMITS}.
 * @category Building from a list
 * @example
 * ```ts
 * const list = parseWordList('# House words\nqi\tlife force\nZen\nzen\nx-ray\n');
 * list.words; // => ['QI', 'ZEN']
 * list.definitions.get('QI'); // => 'life force'
 * list.leftOut; // => 1
 * parseWordList('AA AB AD'); // throws LexiconError
 * parseWordList('# words: all\nAA AB AD').words; // => ['AA', 'AB', 'AD']
 * ```
 */
export function parseWordList(
  text: string,
  tileSet?: TileSet | Language,
  options: ParseWordListOptions = {},
): ParsedWordList {
  refuseUnlessText(text);
  requireOptions(options, ['onRemark']);
  const encoder = new WordEncoder(alphabetOf(tileSet));
  const normalize = (word: string): string | undefined => encoder.normalize(word);
  const words = new Set<string>();
  const definitions = new Map<string, string>();
  let leftOut = 0;
  let skipped: Line | undefined;
  let starred: Line | undefined;
  const skip = (line: Line): void => {
    if (line.number < (skipped?.number ?? Infinity)) skipped = line;
  };

  const fenced = text.includes('```') && fencedLines(text, skip);
  const sample: Line[] = [];
  for (const line of fenced || readLines(text)) {
    if (sample.push({ ...line, text: line.text.slice(0, SAMPLE_WIDTH) }) === SAMPLE_LINES) break;
  }
  refuseHunspell(sample, text);
  const [, where = '', column] = WHERE_WORDS_ARE.exec(text.slice(0, 4000)) ?? [];
  const layout = layoutOf(sample, column ? Number(column) - 1 : undefined);
  const usualCase = caseOf(entryOf(layout.body(sample[layout.titleLines]?.text ?? '') ?? '').word);
  const takesAll = where.toLowerCase() === 'all';
  const doubt = new SeveralWordsDoubt((word) => normalize(word) !== undefined);
  const sums: Line[] = [];

  let seen = 0;
  for (const line of fenced || readLines(text)) {
    if (seen++ < layout.titleLines) skip(line);
    const body = seen > layout.titleLines ? layout.body(line.text) : undefined;
    if (body === undefined) continue;
    const { word: typed, definition } = entryOf(body);
    const hasMore = line.text.length > typed.length;
    const standsOut = hasMore && caseOf(typed) !== usualCase;
    const isSum = hasMore && SUM.test(line.text);
    const isLast = isSum && text.trimEnd().endsWith(line.text.trimEnd());
    if (isSum && (standsOut || isLast)) sums.push(line);
    else if (standsOut && FOOTER.test(line.text)) skip(line);
    else {
      if (typed.endsWith('*')) starred ??= line;
      if (definition && !where && !layout.isTable && normalize(unmarked(typed)))
        doubt.add(line, body);
      for (const each of takesAll ? wordsOn(body) : [typed]) {
        const word = normalize(each) ?? normalize(unmarked(each));
        if (word === undefined) {
          leftOut++;
          skip(line);
          continue;
        }
        refuseTooManyWords(words.add(word).size);
        if (definition && !takesAll && !definitions.has(word)) definitions.set(word, definition);
      }
    }
  }

  const remarks = [
    skipped && `${cite(skipped)} is the first that was skipped.`,
    sums[0] && `${cite(sums[0])} was skipped as a total.`,
    starred && `${cite(starred)} has a *, which was taken for a mark: the word counts as valid.`,
    doubt.settle(seen - layout.titleLines),
  ];
  if (words.size === 0) {
    const cause = leftOut > 0 ? ` that these tiles can spell. ${remarks[0]}` : '.';
    throw new LexiconError('empty-list', `The word list has no words${cause}`);
  }
  for (const remark of remarks) if (remark) options.onRemark?.(remark);
  followCrossReferences(definitions, normalize);
  return { words: [...words], definitions, leftOut };
}
