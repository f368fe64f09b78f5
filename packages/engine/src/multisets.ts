// Racks, bags and draws, as arrays in which order does not matter.

/** A way to draw some tiles. */
export interface Draw {
  /** In rising order. */
  readonly tiles: readonly number[];
  /** How many choices of single tiles give these. */
  readonly count: number;
}

/** The tiles less one copy of each of the others that they hold. */
export function without<Tile>(tiles: readonly Tile[], gone: readonly Tile[]): Tile[] {
  const left = [...tiles];
  for (const tile of gone) if (left.includes(tile)) left.splice(left.indexOf(tile), 1);
  return left;
}

/** The fewest tiles that hold both. */
export function union<Tile>(first: readonly Tile[], second: readonly Tile[]): Tile[] {
  return [...first, ...without(second, first)];
}

export function rising(tiles: readonly number[]): number[] {
  return tiles.toSorted((a, b) => a - b);
}

/** The ways to choose `size` things from `total`. */
export function binomial(total: number, size: number): number {
  let ways = 1;
  for (let i = 1; i <= size; i++) ways = (ways * (total - size + i)) / i;
  return Math.max(0, ways);
}

/** Each different way to draw so many tiles from a pool, which is in rising order. */
export function* drawsFrom(pool: readonly number[], size: number): Generator<Draw> {
  if (size === 0) yield { tiles: [], count: 1 };
  if (size === 0 || size > pool.length) return;
  const copies = pool.lastIndexOf(pool[0]!) + 1;
  for (let taken = Math.min(copies, size); taken >= 0; taken--) {
    for (const { tiles, count } of drawsFrom(pool.slice(copies), size - taken)) {
      yield { tiles: [...pool.slice(0, taken), ...tiles], count: count * binomial(copies, taken) };
    }
  }
}

/** How many draws {@link drawsFrom} gives. */
function countDraws(pool: readonly number[], size: number): number {
  const ways = Array.from({ length: size + 1 }, (_, taken) => Number(taken === 0));
  for (const tile of new Set(pool)) {
    const copies = pool.lastIndexOf(tile) - pool.indexOf(tile) + 1;
    for (let taken = size; taken > 0; taken--) {
      for (let own = Math.min(copies, taken); own > 0; own--) ways[taken]! += ways[taken - own]!;
    }
  }
  return ways[size]!;
}

/**
 * Every draw of so many tiles or, if there are more than `most`, that many at random. Either way, in
 * random order. A sample is drawn as it is read, so that a search can stop partway.
 */
export function sampleDraws(
  pool: readonly number[],
  size: number,
  most: number,
  random: () => number,
): { draws: Iterable<Draw>; count: number; isComplete: boolean } {
  const count = countDraws(pool, size);
  if (count <= most)
    return { draws: shuffle([...drawsFrom(pool, size)], random), count, isComplete: true };
  const tiles = [...pool];
  function* sample(): Generator<Draw> {
    for (let i = 0; i < most; i++)
      yield { tiles: rising(shuffle(tiles, random).slice(0, size)), count: 1 };
  }
  return { draws: sample(), count: most, isComplete: false };
}

/** Shuffles in place. */
export function shuffle<Item>(items: Item[], random: () => number): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const pick = Math.floor(random() * (last + 1));
    const held = items[last]!;
    items[last] = items[pick]!;
    items[pick] = held;
  }
  return items;
}
