export { buildLexicon } from './build.js';
export type { BuildOptions, LexiconOptions } from './build.js';
export { decodeText } from './decode-text.js';
export { LexiconError } from './errors.js';
export type { LexiconErrorCode } from './errors.js';
export { readKwg, writeKwg } from './kwg.js';
export type { ReadKwgOptions } from './kwg.js';
export { Lexicon } from './lexicon.js';
export type { LexiconParts } from './lexicon.js';
export { LEXICON_LIMITS } from './limits.js';
export {
  KWG_ACCEPTS,
  KWG_CHILD_MASK,
  KWG_DAWG_NODE,
  KWG_GADDAG_NODE,
  KWG_LAST_SIBLING,
  KWG_SEPARATOR,
  KWG_TILE_SHIFT,
} from './node-layout.js';
export { parseWordList } from './word-list.js';
export type { WordList } from './word-list.js';
export { readKlv, writeKlv } from './klv.js';
export type { LeaveValue } from './klv.js';
export { findHooks, searchWords } from './search.js';
export type { Hooks, WordMatch, WordQuery } from './search.js';
