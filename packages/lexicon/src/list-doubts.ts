// Files that could be read in two ways: each is refused with its line, or remarked on.
import { LexiconError } from './errors.js';
import { caseOf, rises } from './list-layout.js';
import { cite, type Line, readLines, trimSeparators, unmarked, unquote } from './list-lines.js';

const BETWEEN_WORDS = /[\s,;|]+/g;
const LONGEST_SAMPLE = 1000;

/** A line's words, where all of it is words. */
export function wordsOn(text: string): string[] {
  const words = trimSeparators(text.replace(/\s#.*/s, '')).split(BETWEEN_WORDS);
  return words.map((word) => unmarked(unquote(word)));
}

/** `AA AB AD` looks like `AA ROUGH LAVA`. This counts the lines that could be either. */
export class SeveralWordsDoubt {
  readonly #isWord: (text: string) => boolean;
  readonly #rows: string[][] = [];
  #first: Line | undefined;
  #doubtful = 0;
  #defined = 0;
  #isTwoColumns = true;

  constructor(isWord: (text: string) => boolean) {
    this.#isWord = isWord;
  }

  /** Takes a line that has something after its word. */
  add(line: Line, body: string): void {
    if (this.#defined >= LONGEST_SAMPLE) return void this.#defined++;
    const text = trimSeparators(body.slice(0, LONGEST_SAMPLE).replace(/\s#.*/s, ''));
    const gaps = new Set(text.match(BETWEEN_WORDS)?.map((gap) => gap.replaceAll(' ', '')[0]));
    const words = wordsOn(text).slice(0, body.length > LONGEST_SAMPLE ? -1 : undefined);
    const [first, ...others] = words.map(caseOf);
    const isSentence = first === 'mixed' && words.length > 2 && !gaps.has(undefined);
    const isAlike = gaps.size === 1 && (isSentence || others.every((each) => each === first));
    if (!isAlike || !words.every(this.#isWord)) return void this.#defined++;
    this.#first ??= line;
    this.#isTwoColumns &&= words.length === 2 && !gaps.has(undefined);
    if (this.#doubtful++ < LONGEST_SAMPLE) this.#rows.push(words);
  }

  /** Throws if the whole file could be either, and gives a remark if a part could. */
  settle(entries: number): string | undefined {
    const rows = this.#rows;
    const later = rows.flatMap((row) => row.slice(1));
    // Definitions use the same words again and again, and a list does not.
    const repeats = new Set(later).size < later.length * 0.75;
    if (!this.#first || this.#doubtful <= this.#defined || repeats) return undefined;
    const isGlossary = this.#isTwoColumns && !rises(rows.flat());
    const isOneGloss =
      rows.length === 1 && /^\p{Ll}+( \p{Ll}+){1,2}$/u.test(this.#first.text.trim());
    const isWhole = this.#doubtful >= entries / 2 && this.#defined <= this.#doubtful / 10;
    const all = 'make "# words: all" the first line';
    if (!isWhole || isGlossary || isOneGloss) {
      return `${cite(this.#first)} was read as one word and its meaning. If it is several words, ${all}.`;
    }
    throw new LexiconError(
      'ambiguous-list',
      `${cite(this.#first)} could be several words, or one word and its meaning. To take them all, ${all}; to take the first of each line, "# words: first".`,
    );
  }
}

/** A Hunspell dictionary is a count, and then stems with flags for their endings. */
export function refuseHunspell(lines: readonly Line[], text: string): void {
  const isFlagged = (line: Line): boolean => /^\p{L}+\/[\p{Lu}\d]/u.test(line.text);
  const isCounted = /^\s*\d+\s*$/.test(lines[0]?.text ?? '') && /^\p{L}{1,99}\/\S/mu.test(text);
  if (!isCounted && lines.filter(isFlagged).length <= lines.length / 2) return;
  throw new LexiconError(
    'not-text',
    `${cite(lines.find(isFlagged) ?? lines[0]!)} is from a Hunspell dictionary, which holds stems and not words. Expand it first: unmunch NAME.dic NAME.aff > words.txt`,
  );
}

const FENCE = /^\s*`{3,}[^`]*$/;

/**
 * The lines inside Markdown's code fences, or all of them if there is no pair. Outside, headings and
 * sentences are skipped; to skip a word that was meant would be as wrong as to take one that was not.
 */
export function fencedLines(list: string, skip: (line: Line) => void): Line[] {
  const lines = [...readLines(list)];
  const byNumber = ['', ...list.split(/\r\n?|[\n\u2028]/)];
  const isFence = (line?: Line): boolean => FENCE.test(line?.text ?? '');
  let isInside = lines.filter(isFence).length < 2;
  if (isInside) return lines;
  return lines.filter((line, at) => {
    if (isFence(line)) isInside = !isInside;
    if (isFence(line) || isInside) return !isFence(line);
    const [, word = '', after] = /^\s*(\p{L}{2,99})(\t|\s*$)?/u.exec(line.text) ?? [];
    const isProse = caseOf(word) === 'mixed' && (after === undefined || isFence(lines[at + 1]));
    if (!word || isProse || /^[-=]{3}/.test(byNumber[line.number + 1] ?? '')) return skip(line);
    throw new LexiconError(
      'not-text',
      `Line ${line.number}: the word list is in a code fence, but "${word}" is outside it. Move it in, or start its line with #.`,
    );
  });
}
