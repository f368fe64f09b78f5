import { TILE_SETS, type TileSet } from '@tilerack/scoring';
import type { CommonOptions } from './options.js';
import { readSettings } from './settings.js';
import { usualLanguage } from './words/added-lists.js';

/** The tiles alone. Only named rules need the referee, which is a tenth of a short command's time. */
export async function loadTileSet(options: CommonOptions): Promise<TileSet> {
  if ((options.rules ?? readSettings().rules) === undefined) {
    return TILE_SETS[options.language ?? usualLanguage(options) ?? 'en'];
  }
  return (await (await import('./rules.js')).loadRules(options)).tileSet;
}
