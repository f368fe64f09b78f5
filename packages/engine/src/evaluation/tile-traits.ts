import type { Kernel } from '../kernel/kernel.js';
import { Equity, Tile } from '../kernel/layouts.js';
import { Entry, Kind } from './features.js';

/** A tile is cheap up to the first of these values, and dear from the second. */
const POINTS = { cheap: 2, dear: 6 };
/** Kept alone, a tile of each kind is worth at least this. */
const LEAST_WORTH = { prized: 4, good: -1.5, scoring: 0 };

/** What an engine's tile set and leave values say of each tile. The arrays go by its number. */
export interface TileTraits {
  readonly points: Int32Array;
  /** What it is worth when kept alone. */
  readonly worth: Float32Array;
  /** At `a * worth.length + b`: what two are worth together, beyond their worth alone. */
  readonly synergy: Float32Array;
  /** Its share of the full set. */
  readonly shares: Float32Array;
  readonly isVowel: Uint8Array;
  readonly kinds: Uint8Array;
  /** What kind of entry it makes when it lies alone in its lane. */
  readonly entries: Uint8Array;
}

function kindOf(isVowel: boolean, points: number, worth: number): Kind {
  if (points >= POINTS.dear) return worth >= LEAST_WORTH.scoring ? Kind.Scoring : Kind.Awkward;
  if (isVowel) return worth >= LEAST_WORTH.good ? Kind.GoodVowel : Kind.PoorVowel;
  if (points > POINTS.cheap || worth < LEAST_WORTH.good) return Kind.PoorConsonant;
  return worth >= LEAST_WORTH.prized ? Kind.Prized : Kind.GoodConsonant;
}

/** It overwrites the kernel's rack. */
export function tileTraitsOf(kernel: Kernel): TileTraits {
  const { codes, ownRules } = kernel;
  const { points, kinds: count } = codes;
  const { tiles, blanks } = ownRules.tileSet;
  const copies = [blanks, ...tiles.map(({ count }) => count)];
  const total = copies.reduce((a, b) => a + b);
  const isVowel = Uint8Array.from([0, ...tiles.map(({ vowel }) => Number(vowel))]);
  const valueOf = (kept: number[]): number => {
    kernel.rack.load(kept, kept.length);
    kernel.valueLeaves();
    return kernel.rack.keptEquity[0]! / Equity.Point;
  };
  const worth = Float32Array.from(copies, (_, tile) => valueOf([tile]));
  const synergy = Float32Array.from({ length: count * count }, (_, at) => {
    const [a, b] = [Math.floor(at / count), at % count];
    return a === b && copies[a]! < 2 ? 0 : valueOf([a, b]) - worth[a]! - worth[b]!;
  });
  return {
    points,
    worth,
    synergy,
    shares: Float32Array.from(copies, (held) => held / total),
    isVowel,
    kinds: isVowel.map((vowel, tile) =>
      tile === Tile.None ? Kind.Blank : kindOf(vowel > 0, points[tile]!, worth[tile]!),
    ),
    entries: isVowel.map((vowel, tile) => {
      if (vowel) return Entry.Vowel;
      return points[tile]! <= POINTS.cheap ? Entry.CheapConsonant : Entry.DearConsonant;
    }),
  };
}
