import { buildLexicon } from '@tilerack/lexicon';
import {
  CLASSIC_RULES,
  createView,
  Game,
  playGame,
  TOURNAMENT_RULES,
} from '@tilerack/scrabble-utils';
import { loadLexicon } from '@tilerack/words-en';
import { describe, expect, test } from 'vitest';
import {
  createBot,
  Engine,
  runSimulationBatch,
  simulate,
  Simulation,
  winChance,
} from '../src/index.js';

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

test('with the bag empty a playout is the game that the referee would see', async () => {
  for (const seed of [1, 2, 3, 4]) {
    const game = gameAfter(seed, ({ bagSize }) => bagSize === 0);
    const { onTurn } = game.position;
    const spread = () => game.scores[onTurn] - game.scores[1 - onTurn];
    const before = spread();
    const [best] = simulate(engine, game.view(), { candidates: 1, iterations: 2 }).moves;
    await playGame(game, [expert, expert]);
    expect([best.equity, best.winChance]).toEqual([
      spread() - before,
      (Math.sign(spread()) + 1) / 2,
    ]);
  }
});

test('tiles known to be on the other rack are always there', () => {
  const small = new Engine({ lexicon: buildLexicon(['at', 'quiz']), rules });
  const view = createView({ rules, racks: [[...'VVWWYYF']] });
  const gain = (opponentTiles) =>
    simulate(small, view, {
      candidates: [{ type: 'pass' }],
      plies: 1,
      iterations: 40,
      opponentTiles,
    }).moves[0];
  expect(gain([...'QUIZGGG']).equityError).toBeCloseTo(0);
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
