import {
  ENGLISH_TILES,
  FRENCH_TILES,
  GERMAN_TILES,
  SPANISH_TILES,
  type TileSet,
} from '@tilerack/scoring';
import type { RuleSet } from '@tilerack/scrabble-utils';
import type { Leaves } from './leaves.js';
import { unpackLeaves } from './packed-leaves.js';
import { standInLeaves } from './stand-in.js';
import { ENGLISH_LEAVES } from './trained/english.js';
import { FRENCH_LEAVES } from './trained/french.js';
import { GERMAN_LEAVES } from './trained/german.js';
import { SPANISH_LEAVES } from './trained/spanish.js';

const TRAINED: readonly (readonly [TileSet, string])[] = [
  [ENGLISH_TILES, ENGLISH_LEAVES],
  [FRENCH_TILES, FRENCH_LEAVES],
  [GERMAN_TILES, GERMAN_LEAVES],
  [SPANISH_TILES, SPANISH_LEAVES],
];
const TRAINED_RACK_SIZE = 7;

/** Counts may differ, as in the 200-tile set, and the values still serve. */
function hasSameTiles(a: TileSet, b: TileSet): boolean {
  const faces = ({ tiles }: TileSet): string => tiles.map(({ tile, value }) => tile + value).join();
  return faces(a) === faces(b);
}

/** Our trained values, for the tiles and the game of bingos that they were learnt in; else the stand-in. */
export function builtInLeaves(rules: RuleSet): Leaves {
  const packed = TRAINED.find(([tileSet]) => hasSameTiles(tileSet, rules.tileSet))?.[1];
  const suits = rules.rackSize === TRAINED_RACK_SIZE && rules.bingoBonus > 0;
  return packed && suits ? unpackLeaves(packed, rules.tileSet) : standInLeaves(rules);
}
