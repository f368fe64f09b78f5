export {
  ENGLISH_TILES,
  FRENCH_TILES,
  GERMAN_TILES,
  SPANISH_TILES,
  TILE_SETS,
} from './languages.js';
export type { Language } from './languages.js';
export { createSpeller } from './spelling.js';
export type { Speller } from './spelling.js';
export {
  BLANK,
  isBlank,
  letterOf,
  rackTileOf,
  sortTiles,
  tileCounts,
  tileValue,
} from './tile-set.js';
export type { TileKind, TileSet } from './tile-set.js';
