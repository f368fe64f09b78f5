import {
  judgePlay,
  type Move,
  type Random,
  type SeatView,
  type WordList,
} from '@tilerack/scrabble-utils';
import type { RankedMove } from '../engine.js';
import type { Temperament } from './temperaments.js';

/** People would rather play than exchange, by about this many points. */
const EXCHANGE_RELUCTANCE = 8;

/** What a person sees and knows on one turn. */
export interface Outlook {
  readonly level: Temperament;
  readonly vocabulary: WordList;
  readonly avoid: WordList | undefined;
  readonly random: Random;
}

function appeal({ move, score, equity }: RankedMove, { foresight }: Temperament): number {
  return score + foresight * (equity - score) - (move.type === 'play' ? 0 : EXCHANGE_RELUCTANCE);
}

/**
 * Chooses as a person does: the most appealing play that they know and happen to spot. Long plays,
 * and those that make several words, are the easiest to miss. Having spotted none, they look
 * harder, and take a middling play of those that they know.
 */
export function chooseLikeAPerson(
  view: SeatView,
  moves: readonly RankedMove[],
  outlook: Outlook,
): Move | undefined {
  const { level, vocabulary, avoid, random } = outlook;
  const byAppeal = [...moves].sort((a, b) => appeal(b, level) - appeal(a, level));
  const rackSize = view.tileCounts[0]!;
  const knownWords = (move: Move): number => {
    if (move.type !== 'play') return 0;
    const { words } = judgePlay(view.board, move, view.rules);
    return words.every(({ word }) => vocabulary.has(word) && !avoid?.has(word)) ? words.length : 0;
  };
  for (const { move, leave } of byAppeal) {
    if (move.type !== 'play') {
      if (level.foresight > 0 && random() < level.foresight / 2) return move;
      continue;
    }
    const luck = random();
    const chance = level.sight * level.perTile ** Math.max(0, rackSize - leave.length - 2);
    if (luck >= chance) continue;
    const words = knownWords(move);
    if (words > 0 && luck < chance * level.perCrossWord ** (words - 1)) return move;
  }
  const known = byAppeal.filter(({ move }) => knownWords(move) > 0);
  return known[Math.floor(known.length / 2)]?.move;
}
