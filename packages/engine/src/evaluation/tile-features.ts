import { Feature, Size } from './features.js';
import type { Pool } from './pool.js';
import type { TileTraits } from './tile-traits.js';

/** The tiles that a move keeps, and what it draws to them. */
export interface Leave {
  readonly tiles: readonly number[];
  /** In points, by the engine's leave values. */
  readonly value: number;
  readonly drawn: number;
  /** What the bag holds after the draw. */
  readonly bagSize: number;
}

/** Features are divided by these, so that each is about 1 when it is large. */
const enum Usual {
  Bag = 86,
  LeaveValue = 20,
  LeavePoints = 10,
  DrawFit = 3,
  PoolValue = 10,
  PoolPoints = 5,
}

const BEST_VOWEL_SHARE = 0.4;

/** From 0 while the bag is deep, to 1 when it is empty. */
export function latenessOf({ bagSize }: Leave): number {
  return Math.max(0, 1 - bagSize / Size.LateBag);
}

/** Describes the bag's size, the tiles kept and the tiles to come. */
export function describeTiles(
  features: Float32Array,
  traits: TileTraits,
  leave: Leave,
  pool: Pool,
): void {
  const { points, worth, synergy, shares, isVowel, kinds } = traits;
  const { tiles, value, drawn, bagSize } = leave;
  let leavePoints = 0;
  let vowels = 0;
  for (const tile of tiles) {
    leavePoints += points[tile]!;
    vowels += isVowel[tile]!;
    features[Feature.LeaveKinds + kinds[tile]!]! += 1 / 2;
  }
  let drawFit = 0;
  for (let tile = 0; tile < worth.length; tile++) {
    const share = pool.counts[tile]! / pool.size;
    const excess = share - shares[tile]!;
    let fit = worth[tile]!;
    for (const kept of tiles) fit += synergy[kept * worth.length + tile]!;
    drawFit += drawn * excess * fit;
    vowels += drawn * share * isVowel[tile]!;
    features[Feature.PoolValue]! += (Size.Rack * excess * worth[tile]!) / Usual.PoolValue;
    features[Feature.PoolPoints]! += (Size.Rack * excess * points[tile]!) / Usual.PoolPoints;
    features[Feature.PoolKinds + kinds[tile]!]! += Size.Rack * excess;
  }
  const lateness = latenessOf(leave);
  features[Feature.BagShare] = Math.min(1, bagSize / Usual.Bag);
  features[Feature.LeaveSize + tiles.length] = 1;
  features[Feature.LeaveValue] = value / Usual.LeaveValue;
  features[Feature.LateLeaveValue] = (lateness * value) / Usual.LeaveValue;
  features[Feature.LateLeavePoints] = (lateness * leavePoints) / Usual.LeavePoints;
  features[Feature.DrawFit] = drawFit / Usual.DrawFit;
  features[Feature.Imbalance] = Math.abs(vowels - BEST_VOWEL_SHARE * (tiles.length + drawn));
  if (bagSize < Size.LateBag) features[Feature.LateBag + bagSize] = 1;
  if (bagSize > 0) return;
  features[Feature.LastRack + tiles.length + drawn] = 1;
  features[Feature.LastLeaveValue] = value / Usual.LeaveValue;
  features[Feature.LastLeavePoints] = leavePoints / Usual.LeavePoints;
}
