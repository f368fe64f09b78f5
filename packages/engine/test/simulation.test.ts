import { readFileSync } from 'node:fs';
import { buildLexicon } from '@tilerack/lexicon';
import { parseCgp, parseMove, viewOfCgp } from '@tilerack/notation';
import { CLASSIC_RULES, createView, Game, TOURNAMENT_RULES } from '@tilerack/scrabble-utils';
import { loadLexicon } from '@tilerack/words-en';
import { describe, expect, test } from 'vitest';
import { hasSharedData, sharedData } from '../../../test/shared-data.js';
import {
  createBot,
  Engine,
  inferLeaves,
  runSimulationBatch,
  simulate,
  Simulation,
  solveEndgame,
  winChance,
} from '../src/index.js';
import { randomViews, randomWorld } from './worlds.js';

const rules = TOURNAMENT_RULES;
const lexicon = await loadLexicon();
const engine = new Engine({ lexicon, rules });
engine.speedUp();
const expert = createBot('expert', { engine });

function gameAfter(seed, isFarEnough, players = ['A', 'B']) {
  const game = new Game({
    rules: { ...rules, challenge: 'void', maxPlayers: 4 },
    players,
    words: lexicon,
    seed,
  });
  while (!isFarEnough(game.position)) game.move(expert.chooseMove(game.view()));
  return game;
}
const midgame = gameAfter(3, ({ turns }) => turns === 8).view();

test('the result is the same however the rounds are shared out', () => {
  const [alone, shared] = [1, 3].map((parts) => {
    const simulation = new Simulation(engine, midgame, { iterations: 100, seed: 5 });
    while (!simulation.isDone) {
      simulation.record(
        simulation
          .nextRound(parts)
          .map((batch) => runSimulationBatch(engine, structuredClone(batch))),
      );
    }
    return simulation.result;
  });
  expect(shared).toEqual(alone);
  expect(alone.iterations).toBe(100);
  expect(simulate(engine, midgame, { iterations: 100, seed: 6 })).not.toEqual(alone);
});

test('sharing the work of the first replies changes no sample', () => {
  // A lone candidate shares nothing. The small boards have blocked squares and odd premiums.
  const cases = [
    { engine, view: midgame },
    { engine, view: gameAfter(4, () => true).view() },
  ];
  for (let seed = 0; seed < 6; seed++) {
    const world = randomWorld(seed, { side: 9, rackSize: 3 });
    world.engine.speedUp();
    cases.push({ engine: world.engine, view: [...randomViews(world, 3)].at(-1) });
  }
  for (const { engine, view } of cases) {
    const moves = engine.moves(view, { top: 8 }).map(({ move }) => move);
    const batch = { view, moves, opponentTiles: [], plies: 1, seed: 1, from: 0, to: 12 };
    const together = runSimulationBatch(engine, batch);
    const size = together.length / batch.to / moves.length;
    moves.forEach((move, index) => {
      const own = together.filter((_, at) => Math.floor(at / size) % moves.length === index);
      expect(own).toEqual(runSimulationBatch(engine, { ...batch, moves: [move] }));
    });
  }
});

test('a hopeless candidate is dropped early, and errors shrink as the others go on', () => {
  const candidates = [{ type: 'pass' }, engine.moves(midgame, { top: 1 })[0].move];
  const [short, long] = [64, 256].map(
    (iterations) => simulate(engine, midgame, { candidates, iterations }).moves,
  );
  expect(long.map(({ move, dropped }) => [move.type, dropped])).toEqual([
    ['play', false],
    ['pass', true],
  ]);
  expect(long[1].iterations).toBeLessThan(100);
  expect(long[0].winChanceError / short[0].winChanceError).toBeCloseTo(0.5, 0.6);
});

test('a playout that empties the bag is searched, where greedy play would go wrong', () => {
  const errors = { searched: 0, greedy: 0 };
  for (const seed of [1, 2, 3, 4, 5, 6, 7, 8]) {
    const game = gameAfter(seed, ({ bagSize }) => bagSize === 0);
    const { onTurn } = game.position;
    const spread = () => game.scores[onTurn] - game.scores[1 - onTurn];
    const before = spread();
    const [best] = simulate(engine, game.view(), { candidates: 1, iterations: 2 }).moves;
    const { value } = solveEndgame(engine, game.view(), { first: best.move, maxNodes: 5000 });
    while (!game.isOver) game.move(expert.chooseMove(game.view()));
    errors.searched += Math.abs(best.equity - value);
    errors.greedy += Math.abs(spread() - before - value);
  }
  expect(errors.searched).toBeLessThan(errors.greedy / 3);
});

test.skipIf(!hasSharedData)('with two in the bag, a win chance stays under what is proven', () => {
  const read = (name) => readFileSync(sharedData(name), 'utf8');
  const view = viewOfCgp(parseCgp(read('faults/two-in-bag.cgp').trim()), rules);
  const candidates = [parseMove('O1 BUFTIE', rules.tileSet)];
  const [{ winChance }] = simulate(engine, view, { candidates, iterations: 500 }).moves;
  expect(winChance).toBeGreaterThan(0.56);
  expect(winChance).toBeLessThan(0.72);
});

test('slices smaller than an iteration give the result of whole rounds', () => {
  let time = 0;
  const options = { iterations: 40, candidates: 6, seed: 2 };
  const simulation = new Simulation(engine, midgame, { ...options, now: () => (time += 1000) });
  const sizes = new Set();
  while (!simulation.isDone) {
    const batches = simulation.nextSlice(2);
    sizes.add(batches[0].moves.length);
    simulation.record(batches.map((batch) => runSimulationBatch(engine, batch)));
  }
  expect(sizes).toContain(1);
  expect(simulation.result).toEqual(simulate(engine, midgame, options));
});

test('a move that is included by name is never dropped', () => {
  const options = { candidates: 2, include: [{ type: 'pass' }], iterations: 64 };
  expect(simulate(engine, midgame, options).moves[2]).toMatchObject({
    move: { type: 'pass' },
    iterations: 64,
  });
});

test('with no time for one iteration, the moves are ranked by equity, and say so', () => {
  const { moves } = simulate(engine, midgame, { candidates: 50, plies: 25, seconds: 0 });
  expect(moves[0]).toMatchObject({ ...engine.moves(midgame, { top: 1 })[0], iterations: 0 });
  expect(moves[0].winChance).toBeGreaterThan(moves[49].winChance);
});

describe('inference', () => {
  test('finds the tiles really kept likelier than chance does, over a game', () => {
    const odds = { inferred: 0, random: 0 };
    const game = gameAfter(2, () => true);
    while (game.position.turns < 12) {
      const [{ move, leave }] = engine.moves(game.view(), { top: 1 });
      game.move(move);
      if (move.type !== 'play') continue;
      const { tiles, leaves, kept } = inferLeaves(engine, game.view(), { racks: 300 });
      expect(kept).toBe(leave.length);
      expect(leaves.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
      for (const { tile, chance, atRandom } of tiles) {
        odds.inferred += (chance - Number(leave.includes(tile))) ** 2;
        odds.random += (atRandom - Number(leave.includes(tile))) ** 2;
      }
    }
    expect(odds.inferred).toBeLessThan(odds.random);
  });

  test('takes an exchange of six to have kept a good tile, and never the Q', () => {
    const view = createView({ rules, racks: [[...'AEIOUVW']] });
    const { tiles, kept } = inferLeaves(engine, view, { exchanged: 6, racks: 500 });
    const of = (face) => tiles.find(({ tile }) => tile === face);
    expect([kept, of('Q').chance]).toEqual([1, 0]);
    expect(of('E').chance).toBeGreaterThan(of('E').atRandom);
  });

  test('needs a last move', () => {
    expect(() => inferLeaves(engine, createView({ rules, racks: [[]] }))).toThrow('no exchange');
  });
});

test('tiles known to be on the other rack are always there', () => {
  const small = new Engine({ lexicon: buildLexicon(['at', 'quiz']), rules });
  const view = createView({ rules, racks: [[...'VVWWYYF']] });
  const gain = (opponentTiles, { shownTiles, opponentLeaves } = {}) =>
    simulate(
      small,
      { ...view, shownTiles },
      {
        opponentLeaves,
        candidates: [{ type: 'pass' }],
        plies: 1,
        iterations: 40,
        opponentTiles,
      },
    ).moves[0];
  expect(gain([...'QUIZGGG']).equityError).toBeCloseTo(0);
  const tiles = [...'QUIZGGG'];
  expect(gain([], { shownTiles: [[], tiles] })).toEqual(gain(tiles));
  expect(gain([], { opponentLeaves: [{ tiles, chance: 1 }] }).equity).toBeCloseTo(
    gain(tiles).equity,
  );
  expect(gain([]).equityError).toBeGreaterThan(0.5);
  expect(() => gain([...'VV'])).toThrow('cannot hold V V');
});

test('it stops by the clock that it is given, and by a signal', () => {
  let time = 0;
  const rounds = [];
  simulate(engine, midgame, {
    seconds: 1,
    keepAll: true,
    now: () => (time += 50),
    onProgress: () => rounds.push(time),
  });
  expect(rounds.length).toBeGreaterThan(1);
  expect(rounds.at(-1)).toBeLessThanOrEqual(1050);
  expect(simulate(engine, midgame, { signal: AbortSignal.abort() }).iterations).toBe(16);
});

test('four players can be simulated, and the engine is left as it was', () => {
  const view = gameAfter(1, ({ turns }) => turns === 5, [...'ABCD']).view();
  const before = engine.moves(view);
  expect(simulate(engine, view, { plies: 4, iterations: 8 }).plies).toBe(10 * 8 * 4);
  expect(engine.moves(view)).toEqual(before);
});

test('numbers past the limits are refused', () => {
  expect(() => simulate(engine, midgame, { plies: 26 })).toThrow('from 1 to 25');
  expect(() => simulate(engine, midgame, { candidates: 101 })).toThrow('from 1 to 100');
  expect(() => simulate(engine, midgame, { iterations: 0 })).toThrow('1 or more');
});

test('the win chance rises with the spread for any number of unseen tiles', () => {
  for (let unseen = 0; unseen <= 200; unseen++) {
    const chances = [-150, 0, 150].map((spread) => winChance(spread, unseen));
    expect([
      chances[0] < 0.3,
      chances[0] < chances[1],
      chances[1] < chances[2],
      chances[2] > 0.75,
    ]).not.toContain(false);
  }
});

describe('one idle turn from the end', () => {
  const position = (rack, scores, scorelessTurns, viewRules = rules) =>
    createView({ rules: viewRules, racks: [[...rack]], scores, scorelessTurns });
  const exchange = { type: 'exchange', tiles: [...'UUVV'] };
  const chanceOf = (move, view, by = engine) =>
    simulate(by, view, { candidates: [move], iterations: 30 }).moves[0].winChance;

  test('the sixth scoreless turn decides the game', () => {
    expect(chanceOf(exchange, position('IIIUUVV', [0, 60], 5))).toBe(0);
    expect(chanceOf(exchange, position('IIIUUVV', [60, 0], 5))).toBe(1);
    expect(chanceOf(exchange, position('IIIUUVV', [60, 0], 0))).toBeLessThan(0.9);
  });

  test('a certain loss stays one when it is dropped', () => {
    const view = position('UUUVVWM', [0, 60], 5);
    const candidates = [exchange, engine.moves(view, { top: 1, sort: 'score' })[0].move];
    const losses = [1, 2, 3, 4].map(
      (seed) => simulate(engine, view, { candidates, seed, iterations: 100 }).moves[1],
    );
    expect(losses).toMatchObject(Array(4).fill({ dropped: true, winChance: 0 }));
  });

  test('the fifth lets a leader pass and win', () => {
    expect(chanceOf(exchange, position('IIIUUVV', [0, 60], 4))).toBe(0);
  });

  test('by the box rules a fourth pass ends it, and an exchange does not', () => {
    const classic = new Engine({ lexicon });
    classic.speedUp(engine.speedUp());
    const afterExchanges = position('IIIUUVV', [60, 0], 3, classic.rules);
    expect(chanceOf({ type: 'pass' }, afterExchanges, classic)).toBeLessThan(0.9);
    const view = { ...afterExchanges, passes: 3 };
    expect(chanceOf({ type: 'pass' }, view, classic)).toBe(1);
    expect(chanceOf(exchange, view, classic)).toBeLessThan(0.9);
  });

  test('a winning pass is found, though its equity is poor', () => {
    const view = position('AEENNRV', [40, 0], 5);
    expect(simulate(engine, view, { iterations: 20 }).moves[0].move).toEqual({ type: 'pass' });
    let time = 0;
    const master = createBot('master', { engine, now: () => (time += 10) });
    expect(master.chooseMove(view)).toEqual({ type: 'pass' });
  });

  test('with no play, the master passes to win, and exchanges to go on', () => {
    const master = createBot('master', { engine, seconds: 0.01 });
    const stuck = (scores) => ({ ...position('VVWWQXJ', scores, 3, CLASSIC_RULES), passes: 3 });
    const moves = [
      [160, 60],
      [60, 160],
    ].map((scores) => master.chooseMove(stuck(scores)).type);
    expect(moves).toEqual(['pass', 'exchange']);
  });

  test.each(['expert', 'master'])('%s does not exchange into a loss', (level) => {
    const bot = createBot(level, { engine, seconds: 0.01 });
    expect(bot.chooseMove(position('UUUVVWM', [0, 60], 5)).type).toBe('play');
  });
});
