import { BLANK, createSpeller, letterOf } from '@tilerack/scoring';
import { LexiconError } from './errors.js';
import { LEXICON_LIMITS } from './limits.js';

/** In a rack or pattern: any one tile. */
export const ANY_TILE = 0;
/** In a rack or pattern: any run of tiles, or none. */
export const ANY_RUN = -1;

const WILDCARDS = new Map([
  [BLANK, ANY_TILE],
  ['.', ANY_TILE],
  ['_', ANY_TILE],
  ['*', ANY_RUN],
]);
const MAX_QUERY_CHARACTERS = LEXICON_LIMITS.wordLength * 10;

/** A typed rack, pattern or word as tile numbers and wildcards. Spaces separate tiles, as in `C H`. */
export function parseQueryText(text: string, alphabet: readonly string[], what: string): number[] {
  if (typeof text !== 'string')
    throw new LexiconError('bad-query', `The ${what} must be a string.`);
  if (text.length > MAX_QUERY_CHARACTERS) {
    throw new LexiconError('bad-query', `The ${what} is over ${MAX_QUERY_CHARACTERS} characters.`);
  }
  const spell = createSpeller([...alphabet, ...WILDCARDS.keys()]);
  const tiles = text.split(/[\s,]+/).flatMap((part) => {
    const spelt = spell(part);
    if (spelt) return spelt;
    const unknown = [...part.replace(/[[\]]/g, '')].find((character) => !spell(character));
    const fault = JSON.stringify(unknown ?? part);
    throw new LexiconError('bad-query', `The ${what} has ${fault}, which is not a tile.`);
  });
  if (tiles.length === 0) throw new LexiconError('bad-query', `The ${what} is empty.`);
  return tiles.map((tile) => WILDCARDS.get(tile) ?? alphabet.indexOf(letterOf(tile)) + 1);
}
