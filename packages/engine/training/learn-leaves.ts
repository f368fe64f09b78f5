// A leave is worth what the racks drawn to it are worth, less the mean rack; a rack is worth the
// equity of its best move. Each generation plays with the last one's leaves, measures the racks,
// smooths them by regression (most are seen once or never), and averages them exactly over draws.
import type { Random } from '@tilerack/scrabble-utils';
import { Engine } from '../src/engine.js';
import { Equity } from '../src/kernel/layouts.js';
import { Field } from '../src/kernel/move-list.js';
import type { Leaves } from '../src/leaves/leaves.js';
import type { Multisets } from './multisets.js';
import { RACK_SIZE, RackFeatures, TURN_VARIANCE } from './rack-features.js';
import { fitRidge, Observations } from './ridge.js';
import { selfPlay } from './self-play.js';

/** How far a rack may lie from what its features say, in points squared. */
const RACK_VARIANCE = 6;
const FITTING_STEPS = 50;

interface Measurements {
  readonly sums: Float32Array;
  readonly turns: Int32Array;
}

function measureRacks(
  { kernel }: Engine,
  { ranks }: Multisets,
  games: number,
  random: Random,
): Measurements {
  const sums = new Float32Array(ranks.countUpTo(RACK_SIZE));
  const turns = new Int32Array(sums.length);
  selfPlay(kernel, games, random, {
    beforeTurn: ({ bag }) => {
      if (bag.length === 0) return;
      const rank = ranks.rankOf(kernel.rack.tilesIn(kernel.rack.full));
      sums[rank]! += kernel.moves.get(0, Field.Equity) / Equity.Point;
      turns[rank]!++;
    },
  });
  return { sums, turns };
}

/** Fills in the worth of every full rack. */
function valueRacks(
  { sums, turns }: Measurements,
  multisets: Multisets,
  model: RackFeatures,
  coefficients: Float64Array,
): Float32Array {
  const features: number[] = [];
  const rows = new Observations();
  const shrinkage = TURN_VARIANCE / RACK_VARIANCE;
  multisets.forEach(RACK_SIZE, (tiles, rank) => {
    const seen = turns[rank]!;
    if (seen === 0) return;
    model.describe(tiles, rank, features);
    rows.add(features, sums[rank]! / seen, (seen * shrinkage) / (seen + shrinkage));
  });
  fitRidge(rows, model.penalties, coefficients, FITTING_STEPS);
  const values = new Float32Array(sums.length);
  multisets.forEach(RACK_SIZE, (tiles, rank) => {
    model.describe(tiles, rank, features);
    let expected = 0;
    for (const feature of features) expected += coefficients[feature]!;
    values[rank] = (sums[rank]! + shrinkage * expected) / (turns[rank]! + shrinkage);
  });
  return values;
}

function valueLeaves(racks: Float32Array, multisets: Multisets): Float32Array {
  for (let size = RACK_SIZE - 1; size >= 0; size--) {
    multisets.forEach(size, (tiles, rank) => (racks[rank] = multisets.meanAfterDraw(tiles, racks)));
  }
  const meanRack = racks[0]!;
  return racks.slice(0, multisets.ranks.countUpTo(RACK_SIZE - 1)).map((value) => value - meanRack);
}

/**
 * Gives the value of every leave, by rank, after each generation.
 *
 * @param first - Plays the first generation.
 * @param generations - How many games each plays.
 */
export function* learnLeaves(
  first: Engine,
  multisets: Multisets,
  generations: readonly number[],
  random: Random,
): Generator<Float32Array> {
  const { lexicon, rules } = first;
  const model = new RackFeatures(first, multisets);
  const coefficients = new Float64Array(model.penalties.length);
  let engine = first;
  for (const games of generations) {
    const measured = measureRacks(engine, multisets, games, random);
    const values = valueLeaves(valueRacks(measured, multisets, model, coefficients), multisets);
    yield values;
    const ranks = Int32Array.from(values.keys());
    const leaves: Leaves = { alphabet: lexicon.alphabet, ranks, values };
    engine = new Engine({ lexicon, rules, leaves });
    engine.speedUp(first.speedUp());
  }
}
