import { flattenDict } from '@tilerack/dicts-utils';
import { rackTileOf } from '@tilerack/scoring';
import {
  judgePlay,
  type Move,
  placedTiles,
  rackValue,
  type SeatView,
  stallLength,
  type WordList,
} from '@tilerack/scrabble-utils';

/** Replays a line from a position that has no game behind it, with the referee's functions. */
export function replayedFrom(
  view: SeatView,
  line: readonly Move[],
  words: WordList,
): number | undefined {
  const { rules } = view;
  const racks = [flattenDict(view.rack), flattenDict(view.unseen)];
  let { board, passes } = view;
  let change = 0;
  const hasEnded = (): boolean =>
    passes === stallLength(rules, 2) || racks.some((rack) => rack.length === 0);
  line.forEach((move, turn) => {
    if (hasEnded()) throw new Error('The line goes on after the end.');
    passes = move.type === 'pass' ? passes + 1 : 0;
    if (move.type === 'pass') return;
    if (move.type === 'exchange') throw new Error('The bag is empty.');
    const play = judgePlay(board, move, rules);
    if (!play.words.every(({ word }) => words.has(word))) throw new Error('A word is unknown.');
    for (const { tile } of placedTiles(move)) {
      const slot = racks[turn % 2]!.indexOf(rackTileOf(tile));
      if (slot < 0) throw new Error(`The rack lacks ${tile}.`);
      racks[turn % 2]!.splice(slot, 1);
    }
    board = play.board;
    change += turn % 2 ? -play.score : play.score;
  });
  const [mine, theirs] = racks.map((rack) => rackValue(rack, rules.tileSet));
  const factor = racks.some((rack) => rack.length === 0) ? 2 : 1;
  return hasEnded() ? change + factor * (theirs! - mine!) : undefined;
}
