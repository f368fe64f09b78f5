import { meritOf } from '../racing/merit.js';
import { headStartAt, logistic, resultOf, scaleAt } from '../simulation/win-chance.js';
import { Feature } from './features.js';
import { type Network, Output } from './network.js';

/** What 1 from each of the network's outputs stands for: 16 points, or a quarter in a logarithm. */
export const OUTPUT_UNITS = { margin: 16, sureness: 1 / 4, odds: 1 / 4 } as const;

/** How a game stands for the player who has just moved: first by plain equity, then as learnt. */
export class Outlook {
  isOver = false;
  readonly features = new Float32Array(Feature.Count);
  /** The final margin that plain equity expects. */
  plainMargin = 0;
  /** The margin that usually multiplies the odds by e, with so many tiles to come. */
  scale = 1;

  /** The final margin to expect. */
  margin = 0;
  /** What a point of margin adds to the logarithm of the odds. */
  slope = 0;
  winChance = 0;

  /** The higher the better: the chance of winning, and a little for the margin. */
  get merit(): number {
    return meritOf(this.winChance, this.margin);
  }

  get meritOfAPoint(): number {
    return meritOf(this.winChance * (1 - this.winChance) * this.slope, 1);
  }

  /** Clears the features. `unseen` is as the next player counts. */
  begin(lead: number, unseen: number): void {
    this.isOver = false;
    this.plainMargin = lead - headStartAt(unseen);
    this.scale = scaleAt(unseen);
    this.features.fill(0);
    this.features[Feature.Lead] = Math.tanh(this.plainMargin / this.scale / 2);
  }

  /** @param scale - 0 where the margin is certain. */
  end(margin: number, scale: number): void {
    this.isOver = true;
    this.plainMargin = margin;
    this.scale = scale;
  }

  /** Works out the margin and the chance of winning. */
  judge(network: Network): this {
    if (this.isOver) {
      this.margin = this.plainMargin;
      this.winChance = this.scale ? logistic(this.margin / this.scale) : resultOf(this.margin);
      return this;
    }
    network.run(this.features);
    this.margin = this.plainMargin + OUTPUT_UNITS.margin * network.output(Output.Margin);
    this.slope = Math.exp(OUTPUT_UNITS.sureness * network.output(Output.Sureness)) / this.scale;
    const odds = this.margin * this.slope + OUTPUT_UNITS.odds * network.output(Output.Odds);
    this.winChance = logistic(odds);
    return this;
  }
}
