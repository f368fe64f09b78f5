/** Zyzzyva's `<zorp=n>`, a form of the noun ZORP, and `{zorp=n}`, which means the same as it. */
const REFERENCE = /[<{](\p{L}{1,50})=(\p{L}{1,20})[>}]/gu;
const MOST_STEPS = 3;
const LONGEST_MEANING = 300;

/** Writes out each cross-reference as the word that it names, and that word's meaning. */
export function followCrossReferences(
  definitions: Map<string, string>,
  normalize: (text: string) => string | undefined,
): void {
  const follow = (text: string, path: readonly string[]): string => {
    let isFirst = true;
    return text.replace(REFERENCE, (_, typed: string, part: string) => {
      const word = normalize(typed) ?? typed.toUpperCase();
      // Past the first step only one reference is followed, so that the text cannot multiply.
      const stops =
        path.includes(word) || path.length > MOST_STEPS || (path.length > 1 && !isFirst);
      isFirst = false;
      const senses = stops
        ? []
        : (definitions
            .get(word)
            ?.slice(0, LONGEST_MEANING * 4)
            .split(' / ') ?? []);
      const sense = senses.find((each) => each.includes(`[${part}`)) ?? senses[0] ?? '';
      const meaning = sense.slice(0, LONGEST_MEANING).replace(/\s*\[[^[\]]*\]$/, '');
      return meaning ? `${word}, ${follow(meaning, [...path, word])}` : word;
    });
  };
  const followed = [...definitions]
    .filter(([, text]) => text.length <= LONGEST_MEANING * 4 && text.includes('='))
    .map(([word, text]) => [word, follow(text, [word])] as const);
  for (const [word, text] of followed) definitions.set(word, text);
}
