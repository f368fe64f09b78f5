/** The letter that starts a sense in the table, and what it is called. */
export const PARTS_OF_SPEECH = { n: 'noun', v: 'verb', a: 'adjective', r: 'adverb' } as const;
export type PartOfSpeech = keyof typeof PARTS_OF_SPEECH;

/**
 * One meaning, or a note on a word. `x` is any other part of speech. `=` is an irregular form, such
 * as `past of GO`. `-` names a reading that the spelling suggests but is wrong, such as
 * `comparative of PET`. `!` is what is said of an obscenity or a slur in place of its meanings.
 */
export interface Sense {
  readonly kind: PartOfSpeech | 'x' | '=' | '-' | '!';
  readonly text: string;
  /** How much the word is used in this part of speech, from 0 to 9. Each step is about double. */
  readonly weight: number;
  /** Whether it is sexual or insulting. */
  readonly isAdult?: boolean;
}

const ADULT_MARK = '*';

function formatSense({ kind, weight, isAdult, text }: Sense): string {
  return `${kind}${weight}${isAdult ? ADULT_MARK : ''}${text}`;
}

function parseSense(field: string): Sense {
  const isAdult = field[2] === ADULT_MARK;
  const text = field.slice(isAdult ? 3 : 2);
  return { kind: field[0] as Sense['kind'], weight: Number(field[1]), isAdult, text };
}

/** A line a word, sorted: the word in lower case, then each sense after a tab. */
export function formatTable(entries: ReadonlyMap<string, readonly Sense[]>): string {
  const lines = [...entries].map(([word, senses]) => [word, ...senses.map(formatSense)].join('\t'));
  return `${lines.sort().join('\n')}\n`;
}

/** A word's senses. The text is searched by halves, so that loading need not parse it. */
export function findSenses(table: string, word: string): Sense[] {
  for (let low = 0, high = table.length; low < high;) {
    const start = table.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const end = table.indexOf('\n', start);
    const [key, ...senses] = table.slice(start, end).split('\t');
    if (key === word) return senses.map(parseSense);
    if (key! < word) low = end + 1;
    else high = start;
  }
  return [];
}
