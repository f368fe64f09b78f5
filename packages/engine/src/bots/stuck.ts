import { type Direction, EMPTY } from '@tilerack/board-utils';
import { flattenDict } from '@tilerack/dicts-utils';
import { BLANK, sortTiles } from '@tilerack/scoring';
import {
  exchangeAllowance,
  idleTurnsLeft,
  judgePlay,
  type Move,
  MoveError,
  type Play,
  type SeatView,
  type WordList,
} from '@tilerack/scrabble-utils';
import type { Engine } from '../engine.js';
import { isIdle } from '../turn-rules.js';

const MOST_EXCHANGES_RUNNING = 3;

/**
 * An exchange is no pass, so bots that went on exchanging would never end a blocked game. Nor is
 * a better rack any use where the exchange itself ends the game.
 */
export function mayExchange(
  view: Pick<SeatView, 'exchanges' | 'passes' | 'scorelessTurns' | 'scores' | 'rules'>,
): boolean {
  const { exchanges, scorelessTurns, scores, rules } = view;
  if (idleTurnsLeft(view, rules, scores.length) === 1 && isIdle(rules, 1, 0)) return false;
  return (
    exchanges < MOST_EXCHANGES_RUNNING && scorelessTurns < MOST_EXCHANGES_RUNNING * scores.length
  );
}

/** Whether a bot considers a move: any play, and an exchange while it may make one. */
export function isOpenTo(view: SeatView, move: Move): boolean {
  return move.type === 'play' || (move.type === 'exchange' && mayExchange(view));
}

function liesAlone(view: SeatView, play: Play): boolean {
  try {
    const { words, placed } = judgePlay(view.board, play, view.rules);
    return (
      words.length === 1 &&
      placed.length === play.tiles.length &&
      words[0]!.tiles.length === placed.length
    );
  } catch (error) {
    if (error instanceof MoveError) return false;
    throw error;
  }
}

/** Where the rules allow it, a word in open space: an opening play, moved to where it fits. */
function detachedPlay(
  engine: Engine,
  view: SeatView,
  avoid: WordList | undefined,
): Play | undefined {
  const empty = view.board.map((line) => line.map(() => EMPTY));
  const tried = new Set<string>();
  for (const { move } of engine.moves({ ...view, board: empty }, { sort: 'score', avoid })) {
    if (move.type !== 'play' || tried.has(move.tiles.join())) continue;
    tried.add(move.tiles.join());
    for (const [row, line] of view.board.entries()) {
      for (const col of line.keys()) {
        for (const direction of ['right', 'down'] satisfies Direction[]) {
          const play = { ...move, row, col, direction };
          if (line[col] === EMPTY && liesAlone(view, play)) return play;
        }
      }
    }
  }
  return undefined;
}

/** For a bot with no play that joins the board: open space, else an exchange, else a pass. */
export function moveWhenStuck(engine: Engine, view: SeatView, avoid: WordList | undefined): Move {
  const detached = view.rules.connected ? undefined : detachedPlay(engine, view, avoid);
  if (detached) return detached;
  const tiles = sortTiles(flattenDict(view.rack), view.rules.tileSet)
    .filter((tile) => tile !== BLANK)
    .slice(0, mayExchange(view) ? exchangeAllowance(view.rules, view.bagSize) : 0);
  return tiles.length > 0 ? { type: 'exchange', tiles } : { type: 'pass' };
}
