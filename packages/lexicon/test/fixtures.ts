import fc from 'fast-check';
import { expect } from 'vitest';
import { LexiconError } from '../src/index.js';

export const seeded = { seed: 20, numRuns: 200 };

/** Few letters, so that words share their beginnings and ends. */
export const word = (minLength = 2) =>
  fc.string({ unit: fc.constantFrom(...'ABCEZ'), minLength, maxLength: 6 });
export const wordList = fc.array(word(), { minLength: 1, maxLength: 120, size: 'max' });

export function tileSetOf(...faces) {
  const tiles = faces.map((tile) => ({ tile, count: 1, value: 1, vowel: false }));
  return { name: 'test', blanks: 2, tiles };
}

/** Our error, or `undefined` if there was none. Any other error fails the test. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(LexiconError);
    return error;
  }
}

/** A file with a few bits flipped, and perhaps cut short. */
export function damaged(bytes) {
  const flips = fc.array(fc.nat(bytes.length * 8 - 1), { minLength: 1, maxLength: 3 });
  return fc.tuple(flips, fc.option(fc.nat(bytes.length), { freq: 2 })).map(([bits, cut]) => {
    const copy = bytes.slice(0, cut ?? undefined);
    for (const bit of bits) copy[bit >> 3] ^= 1 << (bit & 7);
    return copy;
  });
}

/** A node written out from the format's description, not with our constants. */
export const node = (tile, flags, child = 0) =>
  tile * 2 ** 24 +
  (flags.includes('word') ? 2 ** 23 : 0) +
  (flags.includes('last') ? 2 ** 22 : 0) +
  child;

export const fileOf = (...cells) => new Uint8Array(Uint32Array.from(cells).buffer);

/** Two siblings a level that share their children: 2 ** levels paths in a tiny graph. */
export const ladder = (levels) => [
  node(0, 'last', 2),
  node(0, 'last'),
  ...Array.from({ length: levels }, (_, level) => {
    const [flags, child] = level === levels - 1 ? ['word', 0] : ['', 4 + 2 * level];
    return [node(1, flags, child), node(2, `${flags} last`, child)];
  }).flat(),
];
