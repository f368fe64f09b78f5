import { type Language, TILE_SETS, type TileSet } from '@tilerack/scoring';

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

const lettersOf = ({ tiles }: TileSet): string => tiles.map(({ tile }) => tile).join(' ');

/**
 * The language whose words these tiles can spell, if there is one. English and French have the same
 * letters, so such a set is French only where its name starts with `french`.
 *
 * @category Records (GCG)
 * @example
 * ```ts
 * import { ENGLISH_TILES } from '@tilerack/scoring';
 * languageOfTiles({ ...ENGLISH_TILES, name: 'house' }); // => 'en'
 * languageOfTiles({ ...ENGLISH_TILES, name: 'French-junior' }); // => 'fr'
 * languageOfTiles({ ...ENGLISH_TILES, tiles: ENGLISH_TILES.tiles.slice(1) }); // => undefined
 * ```
 */
export function languageOfTiles(tileSet: TileSet): Language | undefined {
  const alike = (Object.keys(TILE_SETS) as Language[]).filter(
    (language) => lettersOf(TILE_SETS[language]) === lettersOf(tileSet),
  );
  const name = tileSet.name.toLowerCase();
  return alike.find((language) => name.startsWith(TILE_SETS[language].name)) ?? alike[0];
}
