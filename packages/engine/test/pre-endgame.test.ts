import { countOccurrences, flattenDict } from '@tilerack/dicts-utils';
import { buildLexicon } from '@tilerack/lexicon';
import { rackTileOf } from '@tilerack/scoring';
import {
  CLASSIC_RULES,
  createView,
  judgePlay,
  rackValue,
  seededRandom,
  stallLength,
} from '@tilerack/scrabble-utils';
import { describe, expect, test } from 'vitest';
import {
  Engine,
  PreEndgameBatchSearch,
  PreEndgameSearch,
  solveEndgame,
  solvePreEndgame,
} from '../src/index.js';
import { PASS } from './endgames.js';

const GAMES = Number(process.env.ENDGAME_SEEDS ?? 12);
const limits = { tableMegabytes: 0.25 };

const without = (tiles, gone) =>
  gone.reduce((rest, tile) => rest.toSpliced(rest.indexOf(tile), 1), tiles);
/** Every choice of so many tiles, equal tiles counted apart. */
const choices = (tiles, size) =>
  size === 0
    ? [[]]
    : tiles.flatMap((tile, i) => choices(tiles.slice(i + 1), size - 1).map((c) => [tile, ...c]));
const mean = (pairs) => [0, 1].map((i) => pairs.reduce((sum, p) => sum + p[i], 0) / pairs.length);
const ending = (margin) => [(Math.sign(margin) + 1) / 2, margin];
const swapped = ([chance, margin]) => [1 - chance, -margin];

/** Tries every deal, draw and reply. Each outcome is the mover's chance and final spread. */
function createBruteForce(engine, rules) {
  const known = new Map();
  const remembered = (facts, work) => {
    const key = JSON.stringify(facts);
    if (!known.has(key)) known.set(key, work());
    return known.get(key);
  };
  const viewOf = ({ board, idle, mine }, unseen, bagSize) => ({
    rules,
    board,
    rack: countOccurrences(mine),
    unseen: countOccurrences(unseen),
    bagSize,
    scores: [0, 0],
    tileCounts: [mine.length, unseen.length - bagSize],
    passes: idle,
    scorelessTurns: idle,
  });
  const inDeal = (seat, theirs, bag, move) => {
    const play = move.type === 'play' ? judgePlay(seat.board, move, rules) : undefined;
    const used = play ? play.placed.map(({ tile }) => rackTileOf(tile)) : (move.tiles ?? []);
    const isIdle = move.type === 'pass' || (!play?.score && rules.ending.stall === 'six-scoreless');
    const lead = seat.lead + (play?.score ?? 0);
    const idle = isIdle ? seat.idle + 1 : 0;
    const next = { board: play?.board ?? seat.board, idle, mine: theirs.toSorted(), lead: -lead };
    const outcomes = choices(bag, Math.min(used.length, bag.length)).map((drawn) => {
      const rack = [...without(seat.mine, used), ...drawn].sort();
      const left = [...without(bag, drawn), ...(play ? [] : used)];
      if (idle === stallLength(rules, 2))
        return ending(lead + rackValue(theirs, rules.tileSet) - rackValue(rack, rules.tileSet));
      if (left.length > 0)
        return swapped(inDeal(next, rack, left, choose(next, [...rack, ...left], left.length)));
      const solve = () => solveEndgame(engine, viewOf(next, rack, 0), limits).value;
      return ending(lead - remembered([next, rack], solve));
    });
    return mean(outcomes);
  };
  const valueOf = (seat, unseen, bagSize, move, held = []) =>
    mean(
      choices(without(unseen, held), bagSize).map((bag) =>
        inDeal(seat, without(unseen, bag), bag, move),
      ),
    );
  /** It is given the unseen tiles as one heap, so it cannot look at the other rack. */
  const choose = (seat, unseen, bagSize) =>
    remembered([seat, unseen.toSorted(), bagSize], () => {
      const moves = engine.moves(viewOf(seat, unseen, bagSize)).map(({ move }) => move);
      const valued = [...moves.filter(({ type }) => type === 'play'), PASS].map((move) => ({
        move,
        outcome: valueOf(seat, unseen, bagSize, move).map((figure) => Math.round(1e8 * figure)),
      }));
      return valued.sort((a, b) => b.outcome[0] - a.outcome[0] || b.outcome[1] - a.outcome[1])[0]
        .move;
    });
  return (view, move, held = []) => {
    const idle = rules.ending.stall === 'two-passes' ? view.passes : view.scorelessTurns;
    const lead = view.scores[0] - view.scores[1];
    const seat = { board: view.board, idle, mine: flattenDict(view.rack), lead };
    const [chance, margin] = valueOf(seat, flattenDict(view.unseen), view.bagSize, move, held);
    return { winChance: expect.closeTo(chance, 6), value: expect.closeTo(margin - lead, 6) };
  };
}

/** Close games on a board of 2 by 4, with so many tiles in the bag. No word has a Q. */
function positions(bagSize, count) {
  return Array.from({ length: count }, (_, seed) => {
    const random = seededRandom(seed, bagSize);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const rackSize = bagSize === 3 && seed % 2 ? 3 : 2;
    const deal = (size) =>
      Array.from({ length: size }, () => pick(['AATTQ?', 'AATTQ', 'AT'][(bagSize - 1) >> 1]));
    const [rack, unseen] = [deal(rackSize), deal(rackSize + bagSize)];
    const tiles = [...'AQT'].map((tile, i) => ({
      tile,
      count: 12,
      value: [1, 4, 2][i],
      vowel: !i,
    }));
    // The more there is to draw, the fewer squares keep brute force quick.
    const secondRow = bagSize === 1 ? '-   ' : bagSize < 3 ? '- ##' : '####';
    const rules = {
      ...CLASSIC_RULES,
      tileSet: { name: 'tiny', blanks: 9, tiles },
      layout: {
        name: 'tiny',
        rows: [pick(["  ' ", '   -']), secondRow],
        start: { row: 0, col: 1 },
      },
      rackSize,
      bingoBonus: 3,
      ending: { ...CLASSIC_RULES.ending, stall: seed % 3 === 2 ? 'six-scoreless' : 'two-passes' },
    };
    const words = ['AT', pick(['TA', 'AA']), pick(['TAT', 'ATT']), pick(['ATTA', 'TATA'])];
    const engine = new Engine({ rules, lexicon: buildLexicon(words, { tileSet: rules.tileSet }) });
    const board = [[...' A  '], [...'    ']];
    const idle = pick([0, 0, 2, stallLength(rules, 2) - 1]);
    const view = {
      ...createView({ rules, board, racks: [rack], scores: [pick([0, 3, 6]), 3] }),
      unseen: countOccurrences(unseen),
      bagSize,
      passes: idle,
      scorelessTurns: idle,
    };
    return { engine, seed, view };
  });
}

const playsIn = (engine, view) => engine.moves(view, { sort: 'score' }).map(({ move }) => move);

describe('in small random games', { timeout: 10_000 * GAMES }, () => {
  test.each([1, 2, 3, 4, 5, 6])(
    'with %i in the bag, every kind of move agrees with brute force',
    (bagSize) => {
      const kinds = new Set();
      for (const { engine, view, seed } of positions(
        bagSize,
        Math.ceil(GAMES / [2, 4, 4, 4, 12, 12][bagSize - 1]),
      )) {
        const bruteForce = createBruteForce(engine, view.rules);
        const plays = playsIn(engine, view);
        const exchange = { type: 'exchange', tiles: flattenDict(view.rack).slice(0, 1) };
        const candidates = [...new Set([...plays.slice(0, 1), ...plays.slice(-1)]), PASS, exchange];
        for (const result of solvePreEndgame(engine, view, { ...limits, candidates }).moves) {
          expect(result.exact).toBe(true);
          expect(result, `seed ${seed}`).toMatchObject(bruteForce(view, result.move));
          const placed = result.move.tiles?.filter((tile) => tile !== '.').length;
          kinds.add(result.move.type === 'play' ? `play ${placed >= bagSize}` : result.move.type);
        }
      }
      expect(kinds).toContain(bagSize < 3 ? 'play true' : 'play false');
      if (bagSize === 2) expect(kinds.size).toBe(4);
    },
  );

  test('tiles shown on the other rack are never in the bag', () => {
    for (const { engine, view } of positions(2, 3)) {
      const held = flattenDict(view.unseen).slice(0, 2);
      const shown = { ...view, shownTiles: [[], held] };
      const candidates = [playsIn(engine, view)[0] ?? PASS];
      const [result] = solvePreEndgame(engine, shown, { ...limits, candidates }).moves;
      expect(result).toMatchObject(createBruteForce(engine, view.rules)(view, result.move, held));
    }
  });

  test('a search cut short states bounds that hold, and only losers are dropped', () => {
    const seen = { estimates: 0, dropped: 0 };
    for (const { engine, view, seed } of positions(2, 5)) {
      const found = solvePreEndgame(engine, view, { ...limits, candidates: 4 }).moves;
      const candidates = found.map(({ move }) => move);
      const solved = solvePreEndgame(engine, view, { ...limits, candidates }).moves;
      expect(solved.some(({ estimate }) => estimate?.dropped)).toBe(false);
      const truthOf = (move) => solved.find((other) => other.move === move);
      for (const { move } of found.filter(({ estimate }) => estimate?.dropped)) {
        seen.dropped++;
        expect(truthOf(move).winChance, `seed ${seed}`).toBeLessThanOrEqual(solved[0].winChance);
      }
      expect(found[0].winChance, `seed ${seed}`).toBeCloseTo(solved[0].winChance);
      const cut = solvePreEndgame(engine, view, { ...limits, candidates, maxNodes: 0 });
      for (const { move, estimate } of cut.moves.filter(({ exact }) => !exact)) {
        seen.estimates++;
        expect(truthOf(move).winChance).toBeGreaterThanOrEqual(estimate.least - 1e-9);
        expect(truthOf(move).winChance).toBeLessThanOrEqual(estimate.most + 1e-9);
      }
    }
    expect(Math.min(seen.estimates, seen.dropped)).toBeGreaterThan(0);
  });

  test('batches run elsewhere, some cut short, give the same solution', () => {
    for (const { engine, view } of positions(2, 2)) {
      const options = { ...limits, candidates: [...playsIn(engine, view).slice(0, 2), PASS] };
      const search = new PreEndgameSearch(engine, view, options);
      for (let round = 0; !search.isDone; round++) {
        const batch = search.nextBatch();
        search.step(0);
        if (!batch) continue;
        const maxNodes = round % 3 === 0 ? 5 : undefined;
        const helper = new PreEndgameBatchSearch(engine, structuredClone(batch), {
          ...limits,
          maxNodes,
        });
        helper.step(Infinity);
        search.record(batch, structuredClone(helper.result));
      }
      expect(search.result.moves).toEqual(solvePreEndgame(engine, view, options).moves);
    }
  });
});

test("with no nodes to spend, every candidate still has an estimate that counts the other side's turns", () => {
  const errors = { estimated: 0, unsearched: 0 };
  for (const { engine, view } of positions(1, 10)) {
    const candidates = playsIn(engine, view);
    if (candidates.length === 0) continue;
    const [rough, solved] = [0, undefined].map(
      (maxNodes) => solvePreEndgame(engine, view, { ...limits, candidates, maxNodes }).moves,
    );
    expect(rough).toHaveLength(candidates.length);
    for (const { move, value, score } of rough) {
      const truth = solved.find((other) => other.move === move).value;
      errors.estimated += Math.abs(value - truth);
      errors.unsearched += Math.abs(score - truth);
    }
  }
  expect(errors.estimated).toBeLessThan(errors.unsearched / 4);
});

test('once the time is well past, candidates are listed as unsearched, and none is searched', () => {
  const [{ engine, view }] = positions(1, 1);
  let time = 0;
  const { moves, nodes } = solvePreEndgame(engine, view, { seconds: 1, now: () => (time += 2000) });
  expect(nodes).toBe(0);
  expect(moves[0]).toMatchObject({ exact: false, estimate: { low: 0, high: 1, coverage: 0 } });
});

test.each([1, 3])(
  'with %i in the bag, a search ends on time though its nodes are slow',
  (bagSize) => {
    const words = ['at', 'as', 'ta', 'et', 'es', 'ate', 'eat', 'tea', 'sat', 'set', 'sea', 'seat'];
    const engine = new Engine({ lexicon: buildLexicon(words) });
    const view = {
      ...createView({ racks: [[...'AAEEST?']] }),
      unseen: { A: 2, E: 2, S: 2, T: 1 + bagSize },
      bagSize,
      tileCounts: [7, 7],
    };
    let search: PreEndgameSearch | undefined = undefined;
    // Each node takes 5 ms.
    const now = () => 5 * (search?.result.nodes ?? 0);
    search = new PreEndgameSearch(engine, view, { ...limits, candidates: 20, seconds: 1, now });
    search.step(Infinity);
    expect(search.result.exact).toBe(false);
    expect(now()).toBeGreaterThanOrEqual(1000);
    expect(now()).toBeLessThanOrEqual(1100);
  },
);

test('any other number of tiles in the bag is refused, by its number', () => {
  const [{ engine, view }] = positions(1, 1);
  for (const bagSize of [0, 7])
    expect(() => solvePreEndgame(engine, { ...view, bagSize })).toThrow(`holds ${bagSize} tiles`);
});
