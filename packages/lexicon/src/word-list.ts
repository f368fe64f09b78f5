import type { Language, TileSet } from '@tilerack/scoring';
import { alphabetOf, WordEncoder } from './alphabet.js';
import { followCrossReferences } from './cross-references.js';
import { LexiconError, requireOptions } from './errors.js';
import { refuseTooManyWords, refuseUnlessText } from './limits.js';
import { checkSeveralALine, refuseHunspell, refuseLaterWords, TAKE_ALL } from './list-doubts.js';
import { findHeadings, judgeAmong, lineReader, RULER, tableReader } from './list-form.js';
import { cite, type Line, readLines, unmarked, wordsOn } from './list-rows.js';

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

const SAMPLE_LINES = 100;
const SKIPPED = 'is the first that was skipped.';
const UNLIKE = 'is unlike the other lines, but its first word was taken.';
const COLOURS = /\x1b\[[\d;]*[mK]/g; // eslint-disable-line no-control-regex
const WHERE_WORDS_ARE = /^\W{0,9}# *words: *(all|first)\b/im;

/**
 * Reads a list with a word a line, in any case. A number or bullet may stand before the word, and
 * marks and a definition after it. Comments, duplicates and lines unlike the rest are skipped.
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
  const list = text.replace(COLOURS, '');
  const encoder = new WordEncoder(alphabetOf(tileSet));
  const normalize = (word: string): string | undefined =>
    encoder.normalize(word) ?? encoder.normalize(unmarked(word));
  const sample: Line[] = [];
  for (const line of readLines(list)) {
    if (!line.isFencedOff) sample.push({ ...line, text: line.text.slice(0, 2000) });
    if (sample.length === SAMPLE_LINES) break;
  }
  const headings = findHeadings(sample);
  const read = headings ? tableReader(headings) : lineReader(sample);
  const rows = sample.slice(sample.indexOf(headings!) + 1).map(read);
  const judge = judgeAmong(rows, headings);
  const said = WHERE_WORDS_ARE.exec(list.slice(0, 4000))?.[1]!.toLowerCase();
  const unsure = said || headings ? [] : rows.filter((row) => judge(row) !== 'no entry');
  refuseHunspell(unsure);
  refuseLaterWords(unsure);
  const several = checkSeveralALine(unsure, normalize);

  const words: string[] = [];
  let seen: Set<string> | undefined; // A list has no duplicates for as long as it rises.
  const definitions = new Map<string, string>();
  /** Each kind of remark, with the first line that called for it. */
  const remarks = new Map<string, Line>();
  const remark = (line: Line, say: string): unknown => remarks.has(say) || remarks.set(say, line);
  let leftOut = 0;
  for (const line of readLines(list)) {
    const row = read(line);
    const verdict = judge(row);
    if (verdict === 'no entry') {
      remark(line, words.length > 0 && remarks.has(SKIPPED) ? 'was skipped too.' : SKIPPED);
      continue;
    }
    for (const typed of said === 'all' ? wordsOn(row.body) : [row.word]) {
      const word = normalize(typed);
      if (word === undefined) {
        remark(line, SKIPPED);
        if (!RULER.test(line.text)) leftOut++;
        continue;
      }
      if (!seen && word <= (words.at(-1) ?? '')) seen = new Set(words);
      if (!seen?.has(word)) refuseTooManyWords(words.push(word));
      seen?.add(word);
      if (said === 'all') continue;
      if (row.definition && !(seen && definitions.has(word))) definitions.set(word, row.definition);
      if (line.at === several?.at) remark(line, `was read as a word and its meaning. ${TAKE_ALL}.`);
      else if (verdict === 'in doubt') remark(line, UNLIKE);
      if (typed.endsWith('*')) remark(line, 'has a *, which was taken for a mark: it is valid.');
    }
  }
  const sentences = [...remarks].map(([what, line]) => `${cite(line)} ${what}`);
  if (words.length === 0) {
    const cause = leftOut > 0 ? ` that these tiles can spell. ${sentences[0]}` : '.';
    throw new LexiconError('empty-list', `The word list has no words${cause}`);
  }
  for (const sentence of sentences) options.onRemark?.(sentence);
  if (/[<{]\p{L}+=/u.test(list)) followCrossReferences(definitions, normalize);
  return { words, definitions, leftOut };
}
