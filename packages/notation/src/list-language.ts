import type { Language } from '@tilerack/scoring';

const LISTS_BY_LANGUAGE = {
  fr: /^(fra|ods)\d*$/i,
  de: /^(rd\d+|deutsch)/i,
  es: /^(fise\d*|file\d{4})$/i,
};

/**
 * The language of a French, German or Spanish tournament list. Other programs often name only the
 * list, in a GCG's `#lexicon` or a CGP's `lex`, and leave its tiles unsaid.
 *
 * @category Records (GCG)
 * @example
 * ```ts
 * languageOfList('FRA24'); // => 'fr'
 * languageOfList('NWL23'); // => undefined
 * ```
 */
export function languageOfList(name: string): Language | undefined {
  return (['fr', 'de', 'es'] as const).find((code) => LISTS_BY_LANGUAGE[code].test(name));
}
