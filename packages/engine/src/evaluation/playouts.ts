import { type SeatView, seededRandom } from '@tilerack/scrabble-utils';
import type { Kernel } from '../kernel/kernel.js';
import { Field } from '../kernel/move-list.js';
import { type Heat, Sample } from '../racing/racer.js';
import { turnsToStallIn } from '../turn-rules.js';
import { Dealer, type DealOptions } from './dealer.js';
import { type Candidate, canJudge, evaluationOf } from './ranking.js';

/**
 * With fewer tiles than this in the bag a playout is four plies, and otherwise two. In self-play,
 * longer playouts added noise and next to nothing else.
 */
export const LONG_PLAYOUTS_BELOW = 14;

/** How wide a race is, while the bag holds at least `bagSize` tiles. */
export interface RaceBreadth {
  readonly bagSize: number;
  /** How many moves start, and how many points behind the first they may be. */
  readonly starters: number;
  readonly points: number;
  /** How many playouts a prior counts as: a playout's variance over that of the prior's error. */
  readonly priorWeight: number;
}

/** For races whose priors are outlooks. The figures were measured on self-play. */
export const OUTLOOK_BREADTHS: readonly RaceBreadth[] = [
  { bagSize: 25, starters: 7, points: 6, priorWeight: 65 },
  { bagSize: 14, starters: 8, points: 8, priorWeight: 40 },
  { bagSize: 7, starters: 10, points: 16, priorWeight: 45 },
  { bagSize: 0, starters: 20, points: 30, priorWeight: 11 },
];

/** Whether playouts can be judged by the evaluation, which does not know that idle turns end a game. */
export function canJudgePlayouts(view: SeatView): boolean {
  return canJudge(view) && turnsToStallIn(view) > 2;
}

/**
 * Short playouts, which the evaluation judges where they stop. A sample's gain is the final margin
 * to expect. {@link canJudgePlayouts} must hold.
 */
export function judgedPlayouts(
  kernel: Kernel,
  view: SeatView,
  options: DealOptions,
): (heat: Heat<Pick<Candidate, 'packed'>>, shouldStop?: () => boolean) => Float64Array {
  const { lookahead, network } = evaluationOf(kernel);
  // Exchanges have a stream for each iteration, so that the way heats are cut changes nothing.
  const seed = Math.floor(options.random() * 2 ** 32);
  const dealer = new Dealer(kernel, view, options);
  return ({ candidates, from, to }, shouldStop) => {
    const deals = Array.from({ length: to - from }, (_, i) => dealer.dealFor(from + i));
    const samples = new Float64Array(deals.length * candidates.length * Sample.Count);
    kernel.show(view);
    const moves = candidates.map(({ packed }) => packed);
    const replies = moves.length > 1 ? lookahead.findReplies(moves, deals) : [];
    for (const [index, packed] of moves.entries()) {
      lookahead.place(packed);
      for (const [i, deal] of deals.entries()) {
        const random = seededRandom(seed, from + i);
        lookahead.deal(deal, packed, random);
        if (replies[i]) lookahead.playReply(replies[i], index * Field.Count, random);
        lookahead.playOn(random);
        if (view.bagSize < LONG_PLAYOUTS_BELOW) lookahead.playOn(random);
        const { winChance, margin } = lookahead.describe().judge(network);
        const at = (i * candidates.length + index) * Sample.Count;
        samples[at + Sample.Win] = winChance;
        samples[at + Sample.Gain] = margin;
        // Without a word table even one heat can take long, so we ask after every playout.
        if (shouldStop?.()) {
          lookahead.rewind();
          return new Float64Array(0);
        }
      }
      lookahead.rewind();
    }
    return samples;
  };
}
