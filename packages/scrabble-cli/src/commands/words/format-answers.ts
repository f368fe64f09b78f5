import type { Hooks, WordDraw } from '@tilerack/lexicon';
import { OFFENSIVE } from '../../load/words/offensive-words.js';
import { truncate } from '../../terminal/text.js';
import { formatTable } from '../../terminal/text-table.js';

/** A word found, as `--json` gives it. The options decide which of the later fields it has. */
export interface Answer extends Partial<WordDraw> {
  readonly word: string;
  readonly length: number;
  readonly score: number;
  readonly blanks: readonly string[];
  readonly offensive?: boolean;
  readonly rank?: number;
  readonly hooks?: Hooks;
  readonly meaning?: string | null;
}

const formatBlanks = ({ blanks }: Answer): string => blanks.map((tile) => `?=${tile}`).join(' ');

const markOf = ({ offensive }: Answer): string => (offensive ? `(${OFFENSIVE})` : '');
const spaced = (...parts: string[]): string => parts.filter(Boolean).join(' ');

/** As players write them: in lower case, on the side where they go. */
export const formatHooks = (tiles: readonly string[] = []): string =>
  tiles.map((tile) => (tile.length > 1 ? `[${tile}]` : tile).toLowerCase()).join('');

/** A line a word, after its label. In a terminal, a meaning is cut at the edge. */
function formatDetails(answers: readonly Answer[], labelOf: (answer: Answer) => string): string {
  const rows = answers.map((answer) => [
    labelOf(answer),
    `#${answer.rank}`,
    formatHooks(answer.hooks?.front),
    answer.word,
    formatHooks(answer.hooks?.back),
    spaced(markOf(answer), answer.meaning ?? ''),
  ]);
  const lines = formatTable(rows, 'lrrlll').split('\n');
  const { isTTY, columns } = process.stdout;
  return lines.map((line) => (isTTY && columns ? truncate(line, columns) : line)).join('\n');
}

export function formatAnswers(answers: readonly Answer[]): string {
  if (answers[0]?.hooks) return formatDetails(answers, formatBlanks);
  const rows = answers.map((answer) => [answer.word, spaced(formatBlanks(answer), markOf(answer))]);
  return formatTable(rows, 'll');
}

/** The words of a stem under each added letter, and then the letters that make none. */
export function formatStem(answers: readonly Answer[], alphabet: readonly string[]): string {
  const groups = alphabet.map((tile) => ({
    tile,
    made: answers.filter(({ blanks }) => blanks[0] === tile),
  }));
  const takers = groups.filter(({ made }) => made.length > 0);
  const table = answers[0]?.hooks
    ? formatDetails(
        takers.flatMap(({ made }) => made),
        ({ blanks }) => `+${blanks[0]}`,
      )
    : formatTable(
        takers.map(({ tile, made }) => [
          `+${tile}`,
          made.map((each) => spaced(each.word, markOf(each))).join(' '),
        ]),
        'll',
      );
  const others = groups.filter(({ made }) => made.length === 0).map(({ tile }) => tile);
  return others.length > 0 ? `${table}\nNone with ${others.join(' ')}` : table;
}
