import { searchWords, type WordQuery } from '@tilerack/lexicon';
import { type TileSet, tileValue } from '@tilerack/scoring';
import { UserError } from '../../files/errors.js';
import { print, printJson, warn } from '../../terminal/output.js';
import { formatTable } from '../../terminal/text-table.js';
import type { CommonOptions } from '../../load/options.js';
import { loadRules } from '../../load/rules.js';
import { loadWords } from '../../load/words/load-words.js';

function valueOf(tiles: readonly string[], tileSet: TileSet): number {
  return tiles.reduce((sum, tile) => sum + tileValue(tile, tileSet), 0);
}

/** `scrabble words`. */
export async function listWords(options: CommonOptions & WordQuery): Promise<void> {
  const { anagram, build, pattern, hooks, length } = options;
  const query = { anagram, build, pattern, hooks, length };
  if (Object.values(query).every((condition) => condition === undefined)) {
    throw new UserError('Say what to find: --anagram, --build, --pattern, --hooks or --length.');
  }
  const { tileSet } = await loadRules(options);
  const { lexicon } = await loadWords(options, tileSet);
  const matches = searchWords(lexicon, query).map(({ word, tiles, blanks }) => ({
    word,
    length: tiles.length,
    score: valueOf(tiles, tileSet) - valueOf(blanks, tileSet),
    blanks,
  }));
  if (build !== undefined) matches.sort((a, b) => b.length - a.length);
  if (options.json) return printJson(matches);
  if (matches.length === 0) return warn('No word matches.');
  const rows = matches.map(({ word, blanks }) => [word, blanks.map((at) => `?=${at}`).join(' ')]);
  print(formatTable(rows, 'll'));
}
