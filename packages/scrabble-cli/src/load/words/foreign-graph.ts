import type { Lexicon } from '@tilerack/lexicon';
import { counted } from '../../terminal/phrases.js';

/** A KWG's node has its tile in the top byte. */
const TILE_SHIFT = 24;
/** A shorter list may well lack a letter by chance. */
const FEWEST_WORDS = 1000;

/**
 * Why a KWG seems to be for a shorter alphabet, if it does. It holds only tile numbers, so the one
 * sign is that the highest never comes up.
 */
export function doubtAboutGraph(lexicon: Lexicon): string | undefined {
  const { nodes, alphabet } = lexicon;
  if (nodes.some((node) => node >>> TILE_SHIFT === alphabet.length)) return undefined;
  if (lexicon.size < FEWEST_WORDS) return undefined;
  return `none of its ${counted(lexicon.size, 'word')} has the tile ${alphabet.at(-1)}, so it may be for another language, and misread. Check --language.`;
}
