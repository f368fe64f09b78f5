import type { Language } from '@tilerack/scoring';

const LISTS_BY_LANGUAGE = {
  fr: /^((fra|ods)\d*|french|fran[cç]ais)$/i,
  de: /^(rd\d+|deutsch|german$)/i,
  es: /^(fise\d*|file\d{4}|spanish|espa[nñ]ol)$/i,
};

/**
 * The language of a French, German or Spanish tournament list, or of a list named for its language.
 * Other programs often name only the list,
 * in a GCG's `#lexicon` or a CGP's `lex`, and leave its tiles unsaid.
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
