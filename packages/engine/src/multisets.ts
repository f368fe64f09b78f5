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

/** Every draw of so many tiles or, if there are more than `most`, that many at random. Either way, in random order. */
export function sampleDraws(
  pool: readonly number[],
  size: number,
  most: number,
  random: () => number,
): { draws: Draw[]; isComplete: boolean } {
  const all: Draw[] = [];
  for (const draw of drawsFrom(pool, size)) if (all.push(draw) > most) break;
  if (all.length <= most) return { draws: shuffle(all, random), isComplete: true };
  const tiles = [...pool];
  const draw = (): Draw => ({ tiles: rising(shuffle(tiles, random).slice(0, size)), count: 1 });
  return { draws: Array.from({ length: most }, draw), isComplete: false };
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
