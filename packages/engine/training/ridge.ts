/** Observations whose features are each 0 or a whole number: a row lists a feature once for each unit. */
export class Observations {
  #features = new Uint16Array(1 << 20);
  readonly ends: number[] = [];
  readonly targets: number[] = [];
  readonly weights: number[] = [];

  get features(): Uint16Array {
    return this.#features;
  }

  add(features: readonly number[], target: number, weight: number): void {
    const start = this.ends.at(-1) ?? 0;
    if (start + features.length > this.#features.length) {
      const larger = new Uint16Array(2 * this.#features.length);
      larger.set(this.#features);
      this.#features = larger;
    }
    for (let i = 0; i < features.length; i++) this.#features[start + i] = features[i]!;
    this.ends.push(start + features.length);
    this.targets.push(target);
    this.weights.push(weight);
  }
}

function dot(a: Float64Array, b: Float64Array): number {
  return a.reduce((sum, value, i) => sum + value * b[i]!, 0);
}

/** For each feature, the weighted sum over its rows of `(prediction - targetShare * target)`. */
function gather(rows: Observations, coefficients: Float64Array, targetShare: number): Float64Array {
  const { features, ends, targets, weights } = rows;
  const sums = new Float64Array(coefficients.length);
  for (let row = 0, start = 0; row < ends.length; start = ends[row++]!) {
    const end = ends[row]!;
    let error = -targetShare * targets[row]!;
    for (let at = start; at < end; at++) error += coefficients[features[at]!]!;
    error *= weights[row]!;
    for (let at = start; at < end; at++) sums[features[at]!]! += error;
  }
  return sums;
}

/**
 * Weighted least squares with a penalty for each coefficient, by conjugate gradients.
 *
 * @param coefficients - Where to start from; improved in place.
 */
export function fitRidge(
  rows: Observations,
  penalties: Float64Array,
  coefficients: Float64Array,
  steps: number,
): void {
  const { features, ends, weights } = rows;
  const diagonal = Float64Array.from(penalties);
  for (let row = 0, at = 0; row < ends.length; row++) {
    for (; at < ends[row]!; at++) diagonal[features[at]!]! += weights[row]!;
  }
  const residual = gather(rows, coefficients, 1).map(
    (sum, i) => -sum - penalties[i]! * coefficients[i]!,
  );
  let direction = residual.map((value, i) => value / diagonal[i]!);
  let energy = dot(residual, direction);
  for (let step = 0; step < steps && energy > 1e-12; step++) {
    const image = gather(rows, direction, 0).map((sum, i) => sum + penalties[i]! * direction[i]!);
    const length = energy / dot(direction, image);
    for (let i = 0; i < coefficients.length; i++) {
      coefficients[i]! += length * direction[i]!;
      residual[i]! -= length * image[i]!;
    }
    const scaled = residual.map((value, i) => value / diagonal[i]!);
    const next = dot(residual, scaled);
    direction = scaled.map((value, i) => value + (next / energy) * direction[i]!);
    energy = next;
  }
}
