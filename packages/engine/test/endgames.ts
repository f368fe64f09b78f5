import { flattenDict } from '@tilerack/dicts-utils';
import { Game, stallLength } from '@tilerack/scrabble-utils';
import { Engine } from '../src/index.js';
import { randomWorld } from './worlds.js';

/** Keeps plain minimax quick. */
const MOST_PAIRS_OF_MOVES = 200;

export const PASS = { type: 'pass' } as const;

export const spreadOf = ({ scores }, player) => scores[player] - scores[1 - player];

/**
 * A little game played at random until its bag is down to `bagSize`, or nothing if it ends sooner
 * or is too open. The tile set is cut to fit the board; every other seed ends by six scoreless turns.
 * A large one is too much for plain minimax.
 */
export function lateGame(seed, bagSize = 0, { isLarge = false } = {}) {
  const world = randomWorld(
    seed,
    isLarge ? { side: 8, rackSize: 4 } : { side: 5, rackSize: 2 + Number(seed % 4 < 2) },
  );
  const { lexicon, pick } = world;
  const tiles = world.rules.tileSet.tiles.map((kind) => ({
    ...kind,
    count: Math.min(kind.count, isLarge ? 3 : 2),
    value: seed % 5 === 0 ? kind.value >> 2 : kind.value,
  }));
  const rules = {
    ...world.rules,
    tileSet: { ...world.rules.tileSet, tiles, blanks: pick([0, 0, 1, 2]) },
    bingoBonus: 3,
    ending: {
      goingOut: pick(['transfer', 'double']),
      stall: seed % 2 ? 'two-passes' : 'six-scoreless',
      tieBreak: 'none',
    },
  } as const;
  const engine = new Engine({ lexicon, rules });
  const game = new Game({ rules, players: ['A', 'B'], words: lexicon, seed });
  while (!game.isOver && game.view().bagSize > bagSize) {
    game.move(pick(engine.moves(game.view(), { sort: 'score' }))?.move ?? PASS);
  }
  const size = (player) => engine.countPlays(game.view(player)) + 1;
  if (!isLarge && size(0) * size(1) > MOST_PAIRS_OF_MOVES) return undefined;
  const passes = pick([0, 0, 0, 1, stallLength(rules, 2) - 2, stallLength(rules, 2) - 1]);
  for (let turn = 0; turn < passes && !game.isOver; turn++) game.move(PASS);
  return game.isOver || game.view().bagSize !== bagSize ? undefined : { engine, game, pick };
}

/** The change in spread when the referee replays a line, or nothing if the game goes on. */
export function replayed(game, line) {
  const player = game.position.onTurn;
  const before = spreadOf(game, player);
  for (const move of line) game.move(move);
  const change = game.isOver ? spreadOf(game, player) - before : undefined;
  line.forEach(() => game.undo());
  return change;
}

/** Plain minimax over the referee's game, remembering the positions that it has met. */
export function createMinimax(engine, game, avoid?) {
  const asker = game.position.onTurn;
  const known = new Map();
  const movesNow = () => {
    const query = { sort: 'score', avoid: game.position.onTurn === asker ? avoid : undefined };
    return [...engine.moves(game.view(), query).map(({ move }) => move), PASS];
  };
  const valueOf = (move) => {
    const player = game.position.onTurn;
    const before = spreadOf(game, player);
    game.move(move);
    const value = spreadOf(game, player) - before - (game.isOver ? 0 : best());
    game.undo();
    return value;
  };
  const best = () => {
    const { board, seats, onTurn, passes, scorelessTurns } = game.position;
    const idle = game.rules.ending.stall === 'two-passes' ? passes : scorelessTurns;
    const key = JSON.stringify([
      board,
      seats.map(({ rack }) => flattenDict(rack).sort()),
      onTurn,
      idle,
    ]);
    if (!known.has(key)) known.set(key, Math.max(...movesNow().map(valueOf)));
    return known.get(key);
  };
  return { best, valueOf, movesNow };
}
