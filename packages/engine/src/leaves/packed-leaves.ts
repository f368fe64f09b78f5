import type { TileSet } from '@tilerack/scoring';
import { BALANCE_ROW, type LeaveModel, type Leaves, termCount } from './leaves.js';

// Trained leaves are variable-length integers, seven bits a byte: the number of
// sizes, the model's weights, the number of listed leaves, then each one's gap in rank and value.

/** The steps, in points, to which the model's weights and the listed values are rounded. */
export const WEIGHT_STEP = 1 / 32;
export const VALUE_STEP = 1 / 4;
const MORE = 0x80;

export function vowelsOf({ tiles }: TileSet): boolean[] {
  return [false, ...tiles.map(({ vowel }) => vowel)];
}

/** The ranks must be rising. */
export function packLeaves(model: LeaveModel, ranks: Int32Array, values: Float32Array): Uint8Array {
  const bytes: number[] = [];
  const write = (number: number): void => {
    for (; number >= MORE; number >>>= 7) bytes.push((number & (MORE - 1)) | MORE);
    bytes.push(number);
  };
  const writeSigned = (value: number, step: number): void => {
    const steps = Math.round(value / step);
    write((steps << 1) ^ (steps >> 31));
  };
  write(model.terms.length);
  for (const weights of [...model.terms, model.balance]) {
    for (const weight of weights) writeSigned(weight, WEIGHT_STEP);
  }
  write(ranks.length);
  ranks.forEach((rank, i) => {
    write(rank - (ranks[i - 1] ?? 0));
    writeSigned(values[i]!, VALUE_STEP);
  });
  return Uint8Array.from(bytes);
}

/**
 * Reads one of the engine's own files of leaves.
 *
 * @hidden
 */
export function unpackLeaves(bytes: Uint8Array, tileSet: TileSet): Leaves {
  const numbers: number[] = [];
  for (let at = 0, number = 0, shift = 0; at < bytes.length; at++) {
    number |= (bytes[at]! & (MORE - 1)) << shift;
    shift += 7;
    if (bytes[at]! & MORE) continue;
    numbers.push(number);
    number = shift = 0;
  }
  const sizes = numbers[0]!;
  const modelLength = 2 + sizes * termCount(tileSet.tiles.length + 1) + BALANCE_ROW * BALANCE_ROW;
  const [gaps, values] = [0, 1].map((side) =>
    Int32Array.from(numbers.slice(modelLength).filter((_, at) => at % 2 === side)),
  );
  return leavesOfNumbers([Int32Array.from(numbers.slice(0, modelLength)), gaps!, values!], tileSet);
}

/** The code of `#`, the character for 0. The 92 from there to `~` are printable. */
const ZERO = 35;
/** A number below this is one character. */
const SMALL = 84;
/** The other eight characters are the low digits of a larger number, and say that more follows. */
const BASE = 8;

/**
 * Reads the same numbers from the texts that `generate.js` builds into the engine: the model, the
 * gaps and the values. Most are one character, and like lies with like, so gzip makes them a sixth
 * smaller than it does base64.
 */
export function leavesOfText(texts: readonly string[], tileSet: TileSet): Leaves {
  return leavesOfNumbers(texts.map(numbersOfText), tileSet);
}

// A short command runs these loops before they are compiled, so they are kept small and call nothing.
function numbersOfText(text: string): Int32Array {
  const numbers = new Int32Array(text.length);
  let count = 0;
  for (let at = 0, scale = 1; at < text.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    numbers[count]! += scale * digit;
    scale = digit < SMALL ? 1 : scale * BASE;
    if (digit < SMALL) count++;
  }
  return numbers.subarray(0, count);
}

/** The lowest bit of each number is its sign. */
function signed(numbers: Int32Array, step: number): Float32Array {
  const values = new Float32Array(numbers.length);
  for (let at = 0; at < numbers.length; at++)
    values[at] = ((numbers[at]! >>> 1) ^ -(numbers[at]! & 1)) * step;
  return values;
}

function runningSums(numbers: Int32Array): Int32Array {
  const sums = numbers.slice();
  for (let at = 1; at < sums.length; at++) sums[at]! += sums[at - 1]!;
  return sums;
}

function leavesOfNumbers([model, gaps, values]: readonly Int32Array[], tileSet: TileSet): Leaves {
  const vowels = vowelsOf(tileSet);
  let end = 1;
  const weights = (count: number): Float32Array =>
    signed(model!.subarray(end, (end += count)), WEIGHT_STEP);
  const terms = Array.from({ length: model![0]! }, () => weights(termCount(vowels.length)));
  return {
    alphabet: tileSet.tiles.map(({ tile }) => tile),
    model: { vowels, terms, balance: weights(BALANCE_ROW * BALANCE_ROW) },
    ranks: runningSums(gaps!),
    values: signed(values!, VALUE_STEP),
  };
}
