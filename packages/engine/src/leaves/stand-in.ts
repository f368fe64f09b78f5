import type { RuleSet } from '@tilerack/scrabble-utils';
import { BALANCE_ROW, type Leaves, pairTerm, termCount } from './leaves.js';
import { vowelsOf } from './packed-leaves.js';

const BLANK_WORTH = 24;
const DUPLICATE_COST = 4;
const COST_PER_POINT = 0.6;
const IMBALANCE_COST = 2.2;
/** Without a bingo bonus, what is kept matters this much. */
const WEIGHT_WITHOUT_BINGOS = 0.15;

/**
 * Leave values for rules that none were trained for: keep blanks and cheap tiles, not duplicates,
 * and vowels in about the share that the set has them.
 */
export function standInLeaves({ tileSet, bingoBonus }: RuleSet): Leaves {
  const { tiles } = tileSet;
  const kinds = tiles.length + 1;
  const weight = bingoBonus > 0 ? 1 : WEIGHT_WITHOUT_BINGOS;
  const total = tiles.reduce((sum, { count }) => sum + count, 0) || 1;
  const meanValue = tiles.reduce((sum, { count, value }) => sum + count * value, 0) / total;
  const vowelShare = tiles.reduce((sum, { count, vowel }) => sum + (vowel ? count : 0), 0) / total;

  const terms = new Float32Array(termCount(kinds));
  terms[0] = weight * BLANK_WORTH;
  for (let tile = 0; tile < kinds; tile++) {
    terms[pairTerm(kinds, tile, tile)] = -weight * DUPLICATE_COST;
    if (tile > 0) terms[tile] = weight * COST_PER_POINT * (meanValue - tiles[tile - 1]!.value);
  }
  const balance = new Float32Array(BALANCE_ROW * BALANCE_ROW).map((_, term) => {
    const vowels = Math.floor(term / BALANCE_ROW);
    const surplus = vowels - vowelShare * (vowels + (term % BALANCE_ROW));
    return -weight * IMBALANCE_COST * surplus * surplus;
  });
  return {
    alphabet: tiles.map(({ tile }) => tile),
    model: { vowels: vowelsOf(tileSet), terms: [terms], balance },
    ranks: new Int32Array(0),
    values: new Float32Array(0),
  };
}
