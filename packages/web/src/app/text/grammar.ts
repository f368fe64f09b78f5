/** How a language counts and lists. */
interface Grammar {
  /** A number with the singular or the plural, as that language picks it: "0 point", "0 Punkte". */
  readonly counted: (count: number, one: string, many: string) => string;
  /** "A, B et C". */
  readonly listed: (items: readonly string[]) => string;
  /** "1,5". */
  readonly decimal: (value: number | string) => string;
}

/** The grammar that a translation's messages share. */
export function grammarOf(language: string): Grammar {
  const plurals = new Intl.PluralRules(language);
  const lists = new Intl.ListFormat(language);
  const decimal = (value: number | string): string => Number(value).toLocaleString(language);
  return {
    counted: (count, one, many) =>
      `${decimal(count)} ${plurals.select(count) === 'one' ? one : many}`,
    listed: (items) => lists.format(items),
    decimal,
  };
}
