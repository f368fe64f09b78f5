import { readFileSync } from 'node:fs';
import { buildLexicon } from '@tilerack/lexicon';
import { parseCgp, viewOfCgp } from '@tilerack/notation';
import {
  CLASSIC_RULES,
  createView,
  SIMPLE_RULES,
  TOURNAMENT_RULES,
} from '@tilerack/scrabble-utils';
import { describe, expect, test } from 'vitest';
import { hasSharedData, sharedData } from '../../../test/shared-data.js';
import { latePositionOf } from '../src/endgame/late-position.js';
import { Depth } from '../src/endgame/layouts.js';
import { Solver } from '../src/endgame/solver.js';
import { Bound, Transpositions } from '../src/endgame/transpositions.js';
import {
  createEndgameTable,
  EndgameSearch,
  Engine,
  rankEndgameMoves,
  solveEndgame,
} from '../src/index.js';
import { finish } from '../src/sliced-search.js';
import { createMinimax, lateGame, PASS, replayed } from './endgames.js';
import { replayedFrom } from './replay-line.js';

const GAMES = Number(process.env.ENDGAME_SEEDS ?? (import.meta.env.MODE === 'full' ? 50 : 30));

function* lateGames(first, count, options?) {
  let found = 0;
  for (let seed = first; seed < first + count; seed++) {
    const late = lateGame(seed, 0, options);
    if (!late) continue;
    found++;
    yield { ...late, seed, view: late.game.view() };
  }
  expect(found).toBeGreaterThan(count / 3);
}

describe('in small random endgames', { timeout: 3000 * GAMES }, () => {
  test('each move has the value that plain minimax gives it, and a line that replays to it', () => {
    for (const { engine, game, view, seed, pick } of lateGames(1, GAMES)) {
      const minimax = createMinimax(engine, game);
      const moves = minimax.movesNow();
      const values = moves.map(minimax.valueOf).sort((a, b) => b - a);
      const limits = { tableMegabytes: seed % 7 ? 0.25 : 0.0001 };
      const best = solveEndgame(engine, view, limits);
      expect([best.value, best.exact], `seed ${seed}`).toEqual([values[0], true]);
      const ranking = rankEndgameMoves(engine, view, { ...limits, top: 20 });
      expect(
        ranking.map(({ value }) => value),
        `seed ${seed}`,
      ).toEqual(values.slice(0, 20));
      const given = [PASS, pick(moves)].map((first) =>
        solveEndgame(engine, view, { ...limits, first }),
      );
      for (const { line, value, exact } of [best, ...ranking, ...given]) {
        expect([replayed(game, line), minimax.valueOf(line[0]), exact], `seed ${seed}`).toEqual([
          value,
          value,
          true,
        ]);
      }
    }
  });

  // Little games are proven before the last depth, the only one that sweeps and plays solitaire.
  test('the shortcuts of a search to the end prove the value that it has without them', () => {
    // In these, one solitaire stands for many moves, before a reply or after it.
    const slowRacks = [4039, 4127, 4738].flatMap((seed) => [
      ...lateGames(seed, 1, { isLarge: true }),
    ]);
    const others = lateGames(4001, GAMES / 3, { isLarge: true });
    for (const { engine, view, seed } of [...slowRacks, ...others]) {
      const { board, rack, unseen, turnsToStall } = latePositionOf(engine.kernel, view, 'endgame');
      const counter = { nodes: 0, pauseAt: Infinity };
      const solver = new Solver(engine.kernel, { counter, hasOwnTranspositions: true });
      solver.load({ board, racks: [rack, unseen], onTurn: 0, turnsToStall });
      const search = (query) => {
        solver.forget();
        return finish(solver.search({ depth: Depth.Unlimited, ...query }));
      };
      const { value, isProven } = search({ depth: Depth.Unlimited - 1 });
      expect(
        [
          isProven,
          search({}).value,
          ...[value, value + 1].map((target) => search({ target }).value),
        ],
        `seed ${seed}`,
      ).toEqual([true, value, value, value]);
    }
  });

  test('searches that share a table prove the value of one alone, and do less than it each', () => {
    const nodes = { alone: 0, together: 0 };
    for (const { engine, view, seed } of lateGames(4001, GAMES, { isLarge: true })) {
      const { board, rack, unseen, turnsToStall } = latePositionOf(engine.kernel, view, 'endgame');
      // Each pauses at every move, so that they interleave as threads do.
      const prove = (threads) => {
        const sharedTable = createEndgameTable(0.25);
        const runs = Array.from({ length: threads }, () => {
          const counter = { nodes: 0, pauseAt: 0 };
          const solver = new Solver(engine.kernel, { counter, sharedTable });
          solver.load({ board, racks: [rack, unseen], onTurn: 0, turnsToStall });
          return { counter, work: solver.search({ depth: Depth.Unlimited }), result: undefined };
        });
        while (runs.some(({ result }) => !result))
          for (const run of runs) run.result ??= run.work.next().value;
        return runs;
      };
      const [[alone], together] = [prove(1), prove(3)];
      const { value } = alone.result;
      expect(
        together.map(({ result }) => result),
        `seed ${seed}`,
      ).toMatchObject(Array(3).fill({ value, isProven: true }));
      nodes.alone += alone.counter.nodes;
      nodes.together += together[0].counter.nodes;
    }
    expect(nodes.together).toBeLessThan(0.75 * nodes.alone);
  });

  test("a helper's proof leaves the leader little to search, and changes no value", () => {
    const nodes = { alone: 0, helped: 0 };
    for (const { engine, view, seed } of lateGames(1, GAMES)) {
      const solve = (options) => {
        const search = new EndgameSearch(engine, view, options);
        search.step(Infinity);
        return search.result[0];
      };
      const sharedTable = createEndgameTable(0.25);
      const alone = solve({ sharedTable: createEndgameTable(0.25) });
      const [helper, leader] = [true, false].map((isHelper) => solve({ sharedTable, isHelper }));
      expect([helper.value, leader.value], `seed ${seed}`).toEqual([alone.value, alone.value]);
      nodes.alone += alone.nodes;
      nodes.helped += leader.nodes;
    }
    expect(nodes.helped).toBeLessThan(0.75 * nodes.alone);
  });

  test('a shared table of any other make is refused', () => {
    const [{ engine, view }] = lateGames(1, 9);
    const made = createEndgameTable(0.25);
    for (const sharedTable of [{}, 16, { ...made, entries: new SharedArrayBuffer(100) }])
      expect(() => new EndgameSearch(engine, view, { sharedTable })).toThrow(/createEndgameTable/);
  });

  test('only the player who asks keeps off the avoided words', () => {
    const avoid = { has: (word) => word.charCodeAt(word.length - 1) % 3 === 0 };
    let changed = 0;
    for (const { engine, game, view, seed } of lateGames(1001, GAMES / 2)) {
      const free = solveEndgame(engine, view, { tableMegabytes: 0.25 });
      const { value, line } = solveEndgame(engine, view, { tableMegabytes: 0.25, avoid });
      expect(value, `seed ${seed}`).toBe(createMinimax(engine, game, avoid).best());
      expect(replayed(game, line)).toBe(value);
      changed += Number(value !== free.value);
    }
    expect(changed).toBeGreaterThan(0);
  });

  test('two searches take turns on one engine, a slice each, and find what they find alone', () => {
    let slices = 0;
    for (const { engine, game, view, seed, pick } of lateGames(3001, GAMES / 2)) {
      const minimax = createMinimax(engine, game);
      const named = pick(minimax.movesNow());
      const searches = [{ top: 2 }, { top: 0, include: [named] }].map(
        (options) => new EndgameSearch(engine, view, { ...options, tableMegabytes: 0.25 }),
      );
      for (; !searches.every(({ isDone }) => isDone); slices++) {
        for (const search of searches) search.step(0);
        engine.countPlays({ ...view, board: game.positions[0].board });
      }
      expect(
        searches.map(({ result: [{ value, exact }] }) => [value, exact]),
        `seed ${seed}`,
      ).toEqual([
        [minimax.best(), true],
        [minimax.valueOf(named), true],
      ]);
    }
    expect(slices).toBeGreaterThan(2 * GAMES);
  });

  test('a search cut short anywhere gives a whole line, and is exact only if it is right', () => {
    let inexact = 0;
    for (const { engine, game, view, seed } of lateGames(2001, GAMES)) {
      const best = solveEndgame(engine, view, { tableMegabytes: 0.25 });
      for (const maxNodes of [0, 2, 5, 11, 30, 80]) {
        const limits = { tableMegabytes: 0.25, maxNodes };
        const result = solveEndgame(engine, view, limits);
        expect(replayed(game, result.line), `seed ${seed}`).toBe(result.value);
        if (result.exact) expect(result.value, `seed ${seed}`).toBe(best.value);
        else inexact++;
        expect(solveEndgame(engine, view, limits)).toEqual(result);
      }
    }
    expect(inexact).toBeGreaterThan(0);
  });
});

describe('an endgame', () => {
  const lexicon = buildLexicon(['at', 'cat', 'cats', 'scat', 'scats', 'as', 'ta']);
  const engine = new Engine({ lexicon });
  /** AT lies on H8 and I8. */
  const ending = (rack, unseen, rules = CLASSIC_RULES) => ({
    ...viewOfCgp(parseCgp(`15/15/15/15/15/15/15/7AT6/15/15/15/15/15/15/15 ${rack}/ 0/0 0`), rules),
    unseen,
    bagSize: 0,
    tileCounts: [rack.length, Object.values<number>(unseen).reduce((a, b) => a + b)],
  });

  test('in which neither side can play ends after as many passes as the rules ask for', () => {
    const view = ending('V', { Q: 1 });
    expect(solveEndgame(engine, view)).toMatchObject({ value: 6, line: [PASS, PASS, PASS, PASS] });
    expect(solveEndgame(engine, { ...view, passes: 3 }).line).toEqual([PASS]);
  });

  test('against a stuck tile is played out a tile at a time', () => {
    const view = ending('CSS', { Q: 1 });
    const { line, value, exact } = solveEndgame(engine, view);
    expect(line.map(({ type }) => type)).toEqual(['play', 'pass', 'play', 'pass', 'play']);
    expect([replayedFrom(view, line, lexicon), exact]).toEqual([value, true]);
  });

  test('can begin with a play whose word is not in the list, but not with tiles that the rack lacks', () => {
    const first = { type: 'play', row: 7, col: 6, direction: 'right', tiles: ['V', '.', '.'] };
    expect(solveEndgame(engine, ending('VV', { S: 1 }), { first }).value).toBe(6 - 2 - 8);
    expect(() => solveEndgame(engine, ending('C', { S: 1 }), { first })).toThrow('lacks a V');
  });

  test.each([
    [
      'the clock',
      {
        seconds: 1,
        now: (
          (time) => () =>
            (time += 1000)
        )(0),
      },
    ],
    ['a callback', { shouldStop: () => true }],
    ['a signal', { signal: AbortSignal.abort() }],
  ])('is stopped by %s', (_, limits) => {
    const view = ending('ACSST', { A: 1, T: 2, Q: 1 });
    const { line, value, exact } = solveEndgame(engine, view, limits);
    expect([replayedFrom(view, line, lexicon), exact]).toEqual([value, false]);
  });

  test('reports its progress, and the listener may use the engine', () => {
    const view = ending('ACSST', { A: 1, T: 2, Q: 1 });
    const heard = [];
    const result = solveEndgame(engine, view, {
      onProgress: (best) =>
        heard.push(best) + engine.countPlays(createView({ racks: [['A', 'T']] })),
    });
    expect(heard[0].exact).toBe(false);
    expect(heard.at(-1)).toEqual(result);
    expect(replayedFrom(view, result.line, lexicon)).toBe(result.value);
  });

  test('is never exact under rules that allow plays which the engine does not list', () => {
    const simple = new Engine({ lexicon, rules: SIMPLE_RULES });
    expect(solveEndgame(simple, ending('CS', { Q: 1 }, SIMPLE_RULES)).exact).toBe(false);
  });

  test.each([
    [{ bagSize: 5 }, {}, 'this bag holds 5 tiles'],
    [{ tileCounts: [2, 1, 1] }, {}, 'two players, not 3'],
    [{ tileCounts: [3, 1] }, {}, '2 of its 3 tiles are known'],
    [{ passes: 4 }, {}, 'The game is over'],
    [{}, { seconds: NaN }, 'seconds must be 0 or more'],
    [{}, { tableMegabytes: 1e6 }, 'at most 1024'],
    [{}, { first: { type: 'exchange', tiles: ['C'] } }, 'too few tiles'],
  ])('with %j and %j is refused: %s', (change, options, message) => {
    expect(() => solveEndgame(engine, { ...ending('CS', { Q: 1 }), ...change }, options)).toThrow(
      message,
    );
  });
});

describe.skipIf(!hasSharedData)('on ENABLE', () => {
  test('the reference endgames are solved, with lines that replay', { timeout: 120_000 }, () => {
    const read = (name) => readFileSync(sharedData(name), 'utf8').trim().split(/\r?\n/);
    const lexicon = buildLexicon(read('enable1.txt'));
    const engine = new Engine({ lexicon });
    const positions = read('endgames.jsonl').map((line) => JSON.parse(line));
    for (const { cgp, value } of positions) {
      const view = viewOfCgp(parseCgp(cgp));
      const result = solveEndgame(engine, view);
      expect(result, cgp).toMatchObject({ value, exact: true });
      expect(replayedFrom(view, result.line, lexicon), cgp).toBe(value);
    }
  });
});

test('one engine solves endgames under either way of ending a blocked game', () => {
  const engine = new Engine({ lexicon: buildLexicon(['at']) });
  const passesToTheEnd = (rules) => {
    const start = createView({ rules, racks: [[...'VV']] });
    const view = { ...start, unseen: { Q: 1 }, bagSize: 0, tileCounts: [2, 1] };
    return solveEndgame(engine, view).line.length;
  };
  expect([CLASSIC_RULES, TOURNAMENT_RULES, CLASSIC_RULES].map(passesToTheEnd)).toEqual([4, 6, 4]);
});

test('an entry that another thread has half written is not found', () => {
  const written = (move, value, bound) => {
    const memory = new ArrayBuffer(32);
    new Transpositions(memory).store(7, 11, move, value, bound, Depth.Unlimited, 1);
    return new Int32Array(memory);
  };
  const [before, after] = [written(5, 1, Bound.AtLeast), written(9, 2, Bound.AtMost)];
  const found = Array.from({ length: 16 }, (_, fields) => {
    const mixed = before.map((old, field) => ((fields >> field) & 1 ? after[field] : old));
    return new Transpositions(mixed.buffer).find(7, 11);
  });
  expect(found).toEqual([true, ...Array(14).fill(false), true]);
});
