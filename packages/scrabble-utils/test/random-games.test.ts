import { createBoard } from '@tilerack/board-utils';
import { addDicts, countOccurrences, createScrabbleDict, flattenDict } from '@tilerack/dicts-utils';
import {
  createPlainLayout,
  ENGLISH_TILES,
  rackTileOf,
  SPANISH_TILES,
  tileCounts,
  wordScore,
} from '@tilerack/scoring';
import { describe, expect, test } from 'vitest';
import {
  CLASSIC_RULES,
  computeScore,
  Game,
  makeAMove,
  MULTIPLIERS_RULES,
  RULE_SETS,
  type RuleSet,
  seededRandom,
  SIMPLE_RULES,
  withTileSet,
} from '../src/index.js';
import { poolOf } from '../src/position.js';
import { attempt, MOST_WORDS as words, playAtRandom, randomAction } from './random-action.js';

const RULES: RuleSet[] = [
  ...Object.values(RULE_SETS),
  { ...withTileSet(CLASSIC_RULES, SPANISH_TILES), name: 'Spanish five-point', challenge: 'five' },
  { ...SIMPLE_RULES, name: 'small simple', layout: createPlainLayout(5, 8) },
];
const SEEDS = [1, 2, 3, 4, 5, 6];

function deal(rules: RuleSet, seed: number) {
  const players = [...'ABCD'].slice(0, Math.min(rules.maxPlayers, 2 + (seed % 3)));
  return new Game({ rules, players, seed, words, clockMinutes: 1 });
}

describe.each(RULES)('whole random games under $name rules', (rules) => {
  test('no tile is made or lost, and the scores are the sum of the events', () => {
    for (const seed of SEEDS) {
      const game = playAtRandom(deal(rules, seed), seededRandom(seed));
      for (const position of game.positions.slice(game.setup.players.length)) {
        const played = position.board
          .flat()
          .filter((tile) => tile !== ' ')
          .map(rackTileOf);
        const bag = poolOf(position);
        const racks = position.seats.map(({ rack }) => rack);
        expect([countOccurrences(played), ...racks].reduce(addDicts, bag)).toEqual(
          tileCounts(rules.tileSet),
        );
        expect(Math.min(...Object.values(bag))).toBeGreaterThanOrEqual(0);
        expect([bag, ...racks].map((counts) => flattenDict(counts).length)).toEqual([
          position.bagSize,
          ...position.seats.map(({ tileCount }) => tileCount),
        ]);
      }
      const totals = game.scores.map(() => 0);
      for (const event of game.events) if ('score' in event) totals[event.player]! += event.score;
      expect(game.scores).toEqual(totals);
    }
  });

  test('a refused move changes nothing, and undo restores the position', () => {
    const snapshot = ({ position, events }: Game) =>
      JSON.stringify([events.length, { ...position, lastPlay: position.lastPlay?.challenged }]);
    for (const seed of SEEDS) {
      const game = deal(rules, seed);
      const random = seededRandom(seed);
      while (!game.isOver) {
        const before = snapshot(game);
        const action = randomAction(game, random);
        const onlyAccepts = action.type === 'pass' && game.position.ending;
        const outcome = attempt(game, action);
        if (onlyAccepts) continue;
        if (outcome) game.undo();
        expect(snapshot(game)).toBe(before);
        if (outcome) expect(game.move(action).events).toEqual(outcome.events);
      }
    }
  });

  test('reopened from its set-up and events as JSON, a game goes on identically', () => {
    for (const seed of SEEDS) {
      const game = deal(rules, seed);
      const random = seededRandom(seed);
      while (!game.isOver && game.position.turns < 3 * seed)
        attempt(game, randomAction(game, random));
      const copy = new Game({
        ...JSON.parse(JSON.stringify({ ...game.setup, events: game.events })),
        words,
      });
      expect(playAtRandom(copy, seededRandom(0)).events).toEqual(
        playAtRandom(game, seededRandom(0)).events,
      );
      expect(new Game({ ...game.setup, events: game.events }).scores).toEqual(game.scores);
    }
  });
});

test.each([SIMPLE_RULES, MULTIPLIERS_RULES])(
  '$name scores are those of the core functions',
  (rules) => {
    const values = Object.fromEntries(ENGLISH_TILES.tiles.map(({ tile, value }) => [tile, value]));
    for (const seed of SEEDS) {
      const game = playAtRandom(deal(rules, seed), seededRandom(seed));
      const board = createBoard(15, 15);
      game.events.forEach((event, index) => {
        if (event.type !== 'play') return;
        const { placed, words: located } = game.positions[index + 1]!.lastPlay!;
        const rack = { ...game.positions[index]!.seats[event.player]!.rack };
        const made = makeAMove(
          board,
          rack,
          placed.map(({ tile }) => tile),
          placed[0]!.row,
          placed[0]!.col,
          event.direction,
        );
        const plain = computeScore(made, values, createScrabbleDict(made.filter(words.has)));
        const multiplied = made.map((word, i) => {
          const [first, second] = located[i]!.tiles;
          return wordScore(word, first!.row, first!.col, second?.row === first!.row ? 'LR' : 'TB');
        });
        expect(event.score).toBe(
          rules === SIMPLE_RULES || plain === 0 ? plain : multiplied.reduce((a, b) => a + b),
        );
      });
      expect(board).toEqual(game.position.board);
    }
  },
);
