// What the evaluation learns from. At each turn of self-play a few good moves are tried against
// the same rack and the same bag, so that most of the luck cancels in the gaps between them.
import type { Random } from '@tilerack/scrabble-utils';
import { Size } from '../src/evaluation/features.js';
import { Lookahead } from '../src/evaluation/lookahead.js';
import { breadthAt } from '../src/evaluation/ranking.js';
import type { Kernel } from '../src/kernel/kernel.js';
import { Equity } from '../src/kernel/layouts.js';
import { Field, keptValueOf } from '../src/kernel/move-list.js';
import type { Playout } from '../src/kernel/playout.js';
import { shuffle } from '../src/multisets.js';
import { selfPlay } from './self-play.js';
import { Tape } from './tape.js';

/** A trial compares so many moves. */
export const MOVES_TRIED = 4;
/** Late turns decide more games, and each is tried against so many deals. */
const LATE_DEALS = 2;

/** For each move of a trial, the tape has its outlook, then the same player's a turn later. */
export interface Trials {
  readonly tape: Tape;
  readonly starts: number[];
}

export function runTrials(kernel: Kernel, games: number, random: Random): Trials {
  const lookahead = new Lookahead(kernel);
  const tape = new Tape();
  const starts: number[] = [];
  /** What the player who is not on turn last kept is worth. */
  let otherKept = 0;

  function tryMoves({ racks, scores, bag, onTurn }: Playout): void {
    const { moves } = kernel;
    const { candidates, points } = breadthAt(bag.length);
    kernel.findMoves(candidates, bag.length);
    const least = moves.get(0, Field.Equity) - points * Equity.Point;
    const [best, ...others] = Array.from({ length: moves.count }, (_, index) =>
      moves.data.slice(index * Field.Count, (index + 1) * Field.Count),
    ).filter((move, index) => index < MOVES_TRIED || move[Field.Equity]! >= least);
    if (others.length < MOVES_TRIED - 1) return;
    const lead = scores[onTurn]! - scores[1 - onTurn]!;
    const position = { rack: racks[onTurn]!, otherRack: racks[1 - onTurn]!, lead, otherKept };
    for (let deal = 0; deal < (bag.length < Size.LateBag ? LATE_DEALS : 1); deal++) {
      const start = { ...position, bag: shuffle([...bag], random) };
      starts.push(tape.length);
      for (const move of [best!, ...shuffle(others, random).slice(0, MOVES_TRIED - 1)]) {
        lookahead.place(move);
        lookahead.deal(start, move, random);
        tape.write(lookahead.describe());
        lookahead.playOn(random);
        tape.write(lookahead.describe());
      }
    }
    lookahead.rewind();
  }

  selfPlay(kernel, games, random, {
    beforeTurn: (playout) => {
      if (playout.bag.length === 0) return;
      tryMoves(playout);
      playout.findBest();
      otherKept = keptValueOf(kernel.moves.data);
    },
    afterGame: () => (otherKept = 0),
  });
  return { tape, starts };
}
