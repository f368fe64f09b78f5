import { parseCgp } from '@tilerack/notation';
import { createPlainLayout } from '@tilerack/scoring';
import { CLASSIC_RULES } from '@tilerack/scrabble-utils';
import type { CardSource } from '@tilerack/study';
import { formatBoard } from '../../ui/plain/board-text.js';
import { formatSource } from './study-text.js';

/** The position that a card came from, with the CGP that `moves` and `simulate` take. */
export function formatSourceBoard(source: CardSource): string {
  const { board, racks } = parseCgp(source.cgp);
  const [rows, cols] = [board.length, board[0]!.length];
  const usual = CLASSIC_RULES.layout;
  const isUsual = rows === usual.rows.length && cols === rows;
  const layout = isUsual ? usual : createPlainLayout(rows, cols);
  return [
    formatSource(source),
    formatBoard(board, { ...CLASSIC_RULES, layout }),
    `Rack: ${racks[0]!.join(' ')}`,
    source.cgp,
  ].join('\n');
}
