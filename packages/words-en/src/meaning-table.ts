/** The letter that starts a sense in the table, and what it is called. */
export const PARTS_OF_SPEECH = { n: 'noun', v: 'verb', a: 'adjective', r: 'adverb' } as const;
export type PartOfSpeech = keyof typeof PARTS_OF_SPEECH;

/** One meaning. `x` is any other part of speech; `=` is an irregular form, such as `past of GO`. */
export interface Sense {
  readonly kind: PartOfSpeech | 'x' | '=';
  readonly text: string;
}

/** A line a word, sorted: the word in lower case, then each sense after a tab. */
export function formatTable(entries: ReadonlyMap<string, readonly Sense[]>): string {
  const lines = [...entries].map(([word, senses]) =>
    [word, ...senses.map(({ kind, text }) => kind + text)].join('\t'),
  );
  return `${lines.sort().join('\n')}\n`;
}

/** A word's senses. The text is searched by halves, so that loading need not parse it. */
export function findSenses(table: string, word: string): Sense[] {
  for (let low = 0, high = table.length; low < high;) {
    const start = table.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const end = table.indexOf('\n', start);
    const [key, ...senses] = table.slice(start, end).split('\t');
    if (key === word) {
      return senses.map((sense) => ({ kind: sense[0] as Sense['kind'], text: sense.slice(1) }));
    }
    if (key! < word) low = end + 1;
    else high = start;
  }
  return [];
}
