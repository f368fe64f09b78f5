import { tileCounts } from '@tilerack/scoring';
import type { Random } from '@tilerack/scrabble-utils';
import type { Kernel } from '../src/kernel/kernel.js';
import { Field } from '../src/kernel/move-list.js';
import { Playout } from '../src/kernel/playout.js';
import { shuffle } from '../src/multisets.js';

const STALL = 6;

/** What a training program does with the games. */
export interface Watcher {
  /** Called before each turn, with the player's rack in the kernel and their best move first in its list. */
  readonly beforeTurn: (playout: Playout) => void;
  /** Called with the first player's final spread. */
  readonly afterGame?: (spread: number) => void;
}

/** Plays two-player games by best equity. */
export function selfPlay(kernel: Kernel, games: number, random: Random, watcher: Watcher): void {
  const { rackSize, tileSet } = kernel.rules;
  const bag = kernel.codes.encode(tileCounts(tileSet));
  const playout = new Playout(kernel);
  for (let game = 0; game < games; game++) {
    shuffle(bag, random);
    playout.deal([], [rackSize, rackSize], bag);
    for (let scoreless = 0; !playout.isOut && scoreless < STALL;) {
      playout.findBest();
      watcher.beforeTurn(playout);
      scoreless = kernel.moves.get(0, Field.Score) === 0 ? scoreless + 1 : 0;
      playout.place(kernel.moves.data, 0);
      playout.finishTurn(kernel.moves.data, 0, random);
    }
    const racks = playout.endingPoints(0) - playout.endingPoints(1);
    watcher.afterGame?.(playout.scores[0]! - playout.scores[1]! + racks);
    playout.rewind(0);
  }
}
