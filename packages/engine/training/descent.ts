import type { Random } from '@tilerack/scrabble-utils';
import { Feature } from '../src/evaluation/features.js';
import { type Network, Output, Shape } from '../src/evaluation/network.js';

export const ADAM = {
  /** How much of the mean gradient, and of its mean square, each step keeps. */
  momentum: 0.9,
  memory: 0.999,
  /** The share of each weight that is lost, for each unit of step size. */
  decay: 0.02,
  /** The hidden units' weights start within this of 0. */
  start: 0.15,
};

/** A network's weights, improved by gradient descent with Adam's step sizes. */
export class Descent {
  readonly weights = new Float32Array(Shape.Weights);
  readonly #gradient = new Float64Array(Shape.Weights);
  readonly #means = new Float64Array(Shape.Weights);
  readonly #squares = new Float64Array(Shape.Weights);
  /** By hidden unit and output: how the loss changes with it. */
  readonly #slopes = new Float64Array(Shape.Width);
  #steps = 0;

  constructor(random: Random) {
    for (let at = 0; at < Shape.Biases; at++) {
      if (at % Shape.Width < Shape.Hidden) this.weights[at] = ADAM.start * (2 * random() - 1);
    }
  }

  /** Adds the gradient of one run of the network, given how the loss changes with each output. */
  add({ units }: Network, features: Float32Array, byOutput: readonly number[]): void {
    const { weights } = this;
    const gradient = this.#gradient;
    const slopes = this.#slopes;
    slopes.fill(0).set(byOutput, Shape.Hidden);
    for (let unit = 0; unit < Shape.Hidden; unit++) {
      for (let output = 0; units[unit]! > 0 && output < Output.Count; output++) {
        const at = Shape.Outputs + output * Shape.Width + unit;
        gradient[at]! += byOutput[output]! * units[unit]!;
        slopes[unit]! += byOutput[output]! * weights[at]!;
      }
    }
    // The row after the features' is the biases'.
    for (let feature = 0, row = 0; feature <= Feature.Count; feature++, row += Shape.Width) {
      const value = feature < Feature.Count ? features[feature]! : 1;
      if (value === 0) continue;
      for (let unit = 0; unit < Shape.Width; unit++) gradient[row + unit]! += value * slopes[unit]!;
    }
  }

  step(size: number): void {
    const { momentum, memory, decay } = ADAM;
    const { weights } = this;
    const warmth = Math.sqrt(1 - memory ** ++this.#steps);
    for (let at = 0; at < Shape.Weights; at++) {
      const slope = this.#gradient[at]!;
      const mean = (this.#means[at] = momentum * this.#means[at]! + (1 - momentum) * slope);
      const square = (this.#squares[at] = memory * this.#squares[at]! + (1 - memory) * slope ** 2);
      weights[at]! -= size * ((warmth * mean) / (Math.sqrt(square) + 1e-6) + decay * weights[at]!);
    }
    this.#gradient.fill(0);
  }
}
