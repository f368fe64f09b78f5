import { flattenDict } from '@tilerack/dicts-utils';
import {
  type Action,
  allowsChallenges,
  type Game,
  MoveError,
  type Random,
  type WordList,
} from '../src/index.js';

/** Takes about four strings in five for words, always the same ones. */
export const MOST_WORDS: WordList = {
  has: (word) => [...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 5 > 0,
};

/** Any action at all, mostly plays from the rack, and often illegal. */
export function randomAction(game: Game, random: Random): Action {
  const below = (limit: number) => Math.floor(random() * limit);
  const { board, rack, canChallenge, playHasStopped } = game.view();
  const roll = random();
  if (roll < (canChallenge ? 0.1 : allowsChallenges(game.rules) ? 0.01 : 0.001))
    return { type: 'challenge' };
  if (roll > 0.9997) return { type: 'resign' };
  if (roll > 0.98 || playHasStopped) return { type: 'pass' };
  const held = flattenDict(rack);
  const chosen = Array.from(
    { length: 1 + below(held.length) },
    () => held.splice(below(held.length), 1)[0]!,
  );
  if (roll > 0.97) return { type: 'exchange', tiles: chosen };
  const faces = game.rules.tileSet.tiles;
  const [row, col, down] = [below(board.length), below(board[0]!.length), below(2)];
  const tiles: string[] = [];
  for (const tile of chosen) {
    while (board[row + down * tiles.length]?.[col + (1 - down) * tiles.length]?.trim())
      tiles.push('.');
    tiles.push(tile === '?' ? faces[below(faces.length)]!.tile.toLowerCase() : tile);
  }
  return { type: 'play', row, col, direction: down ? 'down' : 'right', tiles };
}

/** Makes the move if the referee takes it. */
export function attempt(game: Game, action: Action, milliseconds?: number) {
  try {
    return game.move(action, milliseconds);
  } catch (error) {
    if (error instanceof MoveError) return undefined;
    throw error;
  }
}

export function playAtRandom(game: Game, random: Random) {
  while (!game.isOver) attempt(game, randomAction(game, random), Math.floor(random() * 9000));
  return game;
}
