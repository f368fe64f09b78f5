import { createSpeller, type TileSet } from '@tilerack/scoring';
import { CLASSIC_RULES, Game, type GameOptions, MoveError, type Play } from '../src/index.js';

/** `8D WORD` across or `D8 WORD` down, with long tiles in brackets. */
export function play(text: string): Play {
  const [square = '', word = ''] = text.split(' ');
  return {
    type: 'play',
    row: Number(/\d+/.exec(square)![0]) - 1,
    col: /[A-Z]/.exec(square)![0].charCodeAt(0) - 65,
    direction: /^\d/.test(square) ? 'right' : 'down',
    tiles: tiles(word),
  };
}

export function tiles(text: string) {
  return (text.match(/\[.*?\]|./gu) ?? []).map((tile) => tile.replace(/[[\]]/g, ''));
}

/** A 15×15 board with this drawing on it, its top left corner at the given row and column. */
export function board(top: number, left: number, drawing: string) {
  const rows = drawing
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(' '));
  return Array.from({ length: 15 }, (_, row) =>
    Array.from({ length: 15 }, (_, col) =>
      (rows[row - top]?.[col - left] ?? '.').replace('.', ' '),
    ),
  );
}

/** A set of just these tiles, at their values in the given set. */
export function onlyTiles(text: string, from: TileSet = CLASSIC_RULES.tileSet): TileSet {
  const all = createSpeller(['?', ...from.tiles.map(({ tile }) => tile)])(text)!;
  const count = (face: string) => all.filter((tile) => tile === face).length;
  const kinds = from.tiles.map((kind) => ({ ...kind, count: count(kind.tile) }));
  return { name: 'few', blanks: count('?'), tiles: kinds };
}

/** A game dealt these racks. With `bag`, the set holds only them and it. */
export function dealt(racks: string[], options: Partial<GameOptions> & { bag?: string } = {}) {
  const { bag, rules = CLASSIC_RULES, ...rest } = options;
  return new Game({
    players: ['Ann', 'Bo', 'Cy', 'Di'].slice(0, racks.length),
    seed: 1,
    rules: bag === undefined ? rules : { ...rules, tileSet: onlyTiles(racks.join('') + bag) },
    events: racks.map((rack, player) => ({ type: 'rack', player, tiles: tiles(rack) })),
    ...rest,
  });
}

export function refusal(act: () => unknown): MoveError {
  try {
    act();
  } catch (error) {
    if (error instanceof MoveError) return error;
    throw error;
  }
  throw new Error('Nothing was refused.');
}

export const PASS = { type: 'pass' } as const;
export const CHALLENGE = { type: 'challenge' } as const;
export const RESIGN = { type: 'resign' } as const;
export const exchange = (text: string) => ({ type: 'exchange', tiles: tiles(text) }) as const;
