import { flattenDict } from '@tilerack/dicts-utils';
import { letterOf } from '@tilerack/scoring';
import { judgePlay, type SeatView, type WordList } from '@tilerack/scrabble-utils';
import type { Engine, RankedMove } from '../engine.js';

/** The rack's bingos, highest score first: each word once, where it scores most. */
export function findBingos(engine: Engine, view: SeatView, avoid?: WordList): RankedMove[] {
  const { rules, board } = view;
  if (flattenDict(view.rack).length < rules.rackSize) return [];
  const byWord = new Map<string, RankedMove>();
  for (const ranked of engine.moves(view, { sort: 'score' })) {
    if (ranked.leave.length > 0 || ranked.move.type !== 'play') continue;
    const { words, bonus } = judgePlay(board, ranked.move, rules);
    const main = letterOf(words[0]!.word);
    if (bonus === 0 || byWord.has(main) || words.some(({ word }) => avoid?.has(word))) continue;
    byWord.set(main, ranked);
  }
  return [...byWord.values()];
}
