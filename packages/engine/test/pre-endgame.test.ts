import { countOccurrences, flattenDict } from '@tilerack/dicts-utils';
import { rackTileOf } from '@tilerack/scoring';
import { judgePlay, rackValue, stallLength } from '@tilerack/scrabble-utils';
import { expect, test } from 'vitest';
import { solveEndgame, solvePreEndgame } from '../src/index.js';
import { lateGame } from './endgames.js';

const GAMES = Number(process.env.ENDGAME_SEEDS ?? 40);
const limits = { tableMegabytes: 0.25 };

const without = (tiles, gone) =>
  gone.reduce((rest, tile) => rest.toSpliced(rest.indexOf(tile), 1), tiles);
const idleOf = (view) =>
  view.rules.ending.stall === 'two-passes' ? view.passes : view.scorelessTurns;

/** The value of a move for the player who holds `mine`, with this tile in the bag. */
function valueWithDraw(engine, { rules, board, idle, mine, theirs }, move, tile) {
  const stalled = (rack) => rackValue(theirs, rules.tileSet) - rackValue(rack, rules.tileSet);
  const play = move.type === 'play' ? judgePlay(board, move, rules) : undefined;
  const isIdle = move.type === 'pass' || (!play?.score && rules.ending.stall === 'six-scoreless');
  const after = isIdle ? idle + 1 : 0;
  const used = play ? play.placed.map((placed) => rackTileOf(placed.tile)) : move.tiles;
  const rack = used ? [...without(mine, used), tile] : mine;
  if (after === stallLength(rules, 2)) return stalled(rack);
  const view = {
    rules,
    board: play?.board ?? board,
    rack: countOccurrences(theirs),
    unseen: countOccurrences(rack),
    bagSize: 0,
    tileCounts: [theirs.length, rack.length],
    passes: after,
    scorelessTurns: after,
  };
  if (play) return play.score - solveEndgame(engine, view, limits).value;
  const turned = { rules, board, idle: after, mine: theirs, theirs: rack };
  const replies = engine
    .moves(view, { sort: 'score' })
    .map((reply) => 0 - valueWithDraw(engine, turned, reply.move, used?.[0] ?? tile));
  return Math.min(stalled(rack), ...replies);
}

test(
  'win chances weigh each unseen tile by its count, and agree with solving each draw',
  { timeout: 3000 * GAMES },
  () => {
    let uncertain = 0;
    for (let seed = 1; seed <= GAMES; seed++) {
      const { engine, game } = lateGame(seed, 1) ?? {};
      if (!game) continue;
      const view = { ...game.view(), scores: [seed % 9, 4] };
      const [mine, unseen] = [flattenDict(view.rack), flattenDict(view.unseen)];
      const result = solvePreEndgame(engine, view, { ...limits, candidates: 3 });
      expect(result.exact).toBe(true);
      expect(result.moves.filter(({ move }) => move.type === 'pass')).toHaveLength(1);
      const chances = result.moves.map(({ winChance }) => winChance);
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      const candidates = [{ type: 'exchange', tiles: [mine[0]] }];
      const exchanges = solvePreEndgame(engine, view, { ...limits, candidates }).moves;
      for (const { move, winChance, value } of [...result.moves, ...exchanges]) {
        const values = unseen.map((tile) => {
          const position = { ...view, idle: idleOf(view), mine, theirs: without(unseen, [tile]) };
          return valueWithDraw(engine, position, move, tile);
        });
        const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
        const wins = values.map((change) => (Math.sign(change + (seed % 9) - 4) + 1) / 2);
        expect(value, `seed ${seed}`).toBeCloseTo(mean(values));
        expect(winChance, `seed ${seed}`).toBeCloseTo(mean(wins));
        uncertain += Number(new Set(wins).size > 1 && new Set(unseen).size < unseen.length);
      }
    }
    expect(uncertain).toBeGreaterThan(0);
  },
);

test("with no time at all, every candidate still has an estimate that counts the other side's turns", () => {
  const games = Array.from({ length: 20 }, (_, seed) => lateGame(seed, 1)).filter(Boolean);
  const errors = { estimated: 0, unsearched: 0 };
  for (const { engine, game } of games) {
    const view = game.view();
    const candidates = engine.moves(view, { sort: 'score' }).map(({ move }) => move);
    if (candidates.length === 0) continue;
    const [rough, solved] = [0, undefined].map(
      (seconds) => solvePreEndgame(engine, view, { ...limits, candidates, seconds }).moves,
    );
    expect(rough).toHaveLength(candidates.length);
    for (const { move, value, score } of rough) {
      const truth = solved.find((other) => other.move === move).value;
      errors.estimated += Math.abs(value - truth);
      errors.unsearched += Math.abs(score - truth);
    }
  }
  expect(errors.estimated).toBeGreaterThan(0);
  expect(errors.estimated).toBeLessThan(errors.unsearched / 2);
});

test('any other number of tiles in the bag is refused, by its number', () => {
  const { engine, game } = [1, 2, 3, 4, 5].map((seed) => lateGame(seed)).find(Boolean);
  expect(() => solvePreEndgame(engine, game.view())).toThrow('this bag holds 0 tiles');
});
