import { countOccurrences, flattenDict } from '@tilerack/dicts-utils';
import { buildLexicon } from '@tilerack/lexicon';
import { createView, Game, seededRandom, TOURNAMENT_RULES } from '@tilerack/scrabble-utils';
import { loadLexicon } from '@tilerack/words-en';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { raceFromPriors } from '../src/bots/master-race.js';
import { Estimator } from '../src/endgame/estimate.js';
import { Feature } from '../src/evaluation/features.js';
import { packWeights, unpackWeights } from '../src/evaluation/network.js';
import { Dealer } from '../src/evaluation/dealer.js';
import { judgedPlayouts } from '../src/evaluation/playouts.js';
import { Pool } from '../src/evaluation/pool.js';
import { canJudge, evaluationOf, rankByOutlook, startOf } from '../src/evaluation/ranking.js';
import { createBot, Engine } from '../src/index.js';
import { Field } from '../src/kernel/move-list.js';
import { rising } from '../src/multisets.js';
import { Budget } from '../src/sliced-search.js';
import { gainOverEquity, learnEvaluation } from '../training/learn-evaluation.js';
import { suitePositions } from '../training/suite-positions.js';
import { valueMoves } from '../training/suite-values.js';
import { runTrials } from '../training/trials.js';

const rules = TOURNAMENT_RULES;
const lexicon = await loadLexicon();
const engine = new Engine({ lexicon, rules });
engine.speedUp();
const { kernel } = engine;
const [equity, expert] = ['equity', 'expert'].map((level) => createBot(level, { engine }));

function viewsOf(seed, players = ['A', 'B']) {
  const game = new Game({ rules: { ...rules, maxPlayers: 4 }, players, words: lexicon, seed });
  const views = [];
  for (; !game.isOver && !game.view().playHasStopped; game.move(equity.chooseMove(game.view())))
    views.push(game.view());
  return views;
}

const views = [1, 2, 3].flatMap((seed) => viewsOf(seed));
const judged = views.filter(canJudge);

describe('the evaluation', () => {
  const trials = runTrials(kernel, 30, seededRandom(1000));

  test('foresees the next turn better than equity does, in games that it did not learn from', () => {
    const { margin, winChance } = gainOverEquity(evaluationOf(kernel).network.weights, trials);
    expect(margin).toBeGreaterThan(1);
    expect(winChance).toBeGreaterThan(0);
  });

  test('is learnt the same from the same seed, and learning lowers the error', () => {
    const few = { ...trials, starts: trials.starts.slice(0, 300) };
    const [first, second] = [1, 2].map(() => learnEvaluation([few], 1, seededRandom(1)));
    expect(second).toEqual(first);
    expect(gainOverEquity(first, few).margin).toBeGreaterThan(0);
  });

  test('ships its weights to within a thousandth', () => {
    const weights = Float32Array.of(0, 1.2345, -0.0021, -7.5);
    unpackWeights(packWeights(weights)).forEach((got, i) => expect(got).toBeCloseTo(weights[i], 3));
  });

  test('sees a board and its mirror image alike', () => {
    for (const view of judged.slice(1, 20)) {
      const board = view.board.map((line, row) => line.map((_, col) => view.board[col][row]));
      const [own, mirrored] = [view, { ...view, board }].map(
        (one) => rankByOutlook(kernel, one)[0],
      );
      expect(mirrored.merit).toBeCloseTo(own.merit, 4);
    }
  });

  test('rates the same move higher with a larger lead', () => {
    for (const view of judged.slice(0, 20)) {
      const [behind, level, ahead] = [-60, 0, 60].map(
        (lead) => rankByOutlook(kernel, { ...view, scores: [300 + lead, 300] })[0].merit,
      );
      expect([behind < level, level < ahead]).toEqual([true, true]);
    }
  });

  test('does not depend on the positions that its engine saw before', () => {
    const { tileSet } = rules;
    const tiles = tileSet.tiles.map((kind) => ({
      ...kind,
      count: kind.tile === 'E' ? 30 : kind.count,
    }));
    const other = new Engine({ lexicon, rules });
    other.moves({ ...judged[5], rules: { ...rules, tileSet: { ...tileSet, tiles } } }, { top: 1 });
    expect(rankByOutlook(other.kernel, judged[5])).toEqual(rankByOutlook(kernel, judged[5]));
  });

  test('knows the chance that a rack holds one of some tiles', () => {
    const pool = new Pool(3);
    pool.load([1, 1], [0, 2, 2, 2, 2, 2, 2]);
    expect([pool.countOf(0b010), pool.countOf(-1)]).toEqual([2, 8]);
    expect(pool.chanceOf(2)).toBeCloseTo(1 - 1 / 36);
    expect([pool.chanceOf(0), pool.chanceOf(3)]).toEqual([0, 1]);
  });
});

test('deals hold each likely leave as often as its chance, and every unseen tile once', () => {
  const view = judged[1];
  const leaves = [
    { tiles: ['E', 'E'], chance: 0.75 },
    { tiles: ['I'], chance: 0.25 },
  ];
  const deals = new Dealer(kernel, view, { random: seededRandom(1), leaves }).deal();
  const firsts = deals.map(({ otherRack }) => kernel.codes.faces[otherRack[0]]);
  expect(firsts.join('')).toBe('EEEEEEEEEIII');
  for (const { otherRack, bag } of deals)
    expect([...otherRack, ...bag].sort((a, b) => a - b)).toEqual(kernel.codes.encode(view.unseen));
});

test('a playout that empties the bag ends, on average, where a search of the endgame does', () => {
  const { lookahead } = evaluationOf(kernel);
  const errors: number[] = [];
  for (let seed = 1; seed <= 120; seed++) {
    const view = viewsOf(seed).findLast(canJudge)!;
    kernel.show(view);
    kernel.findMoves(1, view.bagSize);
    const move = kernel.moves.data.slice(0, Field.Count);
    const kept = kernel.rack.tilesIn(kernel.rack.full ^ move[Field.Used]);
    const start = startOf(kernel, view, kernel.codes.encode(view.unseen));
    lookahead.place(move);
    const racks = [rising([...kept, ...start.bag]), rising([...start.otherRack])] as const;
    const deal = { board: kernel.grid.toBoard(), racks, onTurn: 1, turnsToStall: 6 };
    lookahead.deal(start, move, () => 0);
    lookahead.playOn(() => 0);
    const { plainMargin } = lookahead.describe();
    lookahead.rewind();
    const { value } = Estimator.of(kernel).estimate(deal, 2, () => false)!;
    errors.push(plainMargin - (start.lead + move[Field.Score] - value));
  }
  // Greedy play alone is 6 points too hopeful.
  expect(Math.abs(errors.reduce((a, b) => a + b) / errors.length)).toBeLessThan(2.5);
});

test('playouts that share the search for their first replies are those of each move alone', () => {
  const whole = judged.filter(({ bagSize }, at) => bagSize < 15 || at % 5 === 0);
  const partlyKnown = whole.map((view) => {
    const tiles = flattenDict(view.rack);
    const unseen = countOccurrences([...flattenDict(view.unseen), ...tiles.slice(3)]);
    return { ...view, rack: countOccurrences(tiles.slice(0, 3)), unseen };
  });
  for (const view of [...whole, ...partlyKnown]) {
    const candidates = rankByOutlook(kernel, view).slice(0, 4);
    const playOut = judgedPlayouts(kernel, view, { random: seededRandom(1), leaves: [] });
    for (let from = 0; from < 8; from++) {
      const samplesOf = (candidates) => [...playOut({ candidates, from, to: from + 1 })];
      expect(samplesOf(candidates)).toEqual(candidates.flatMap((one) => samplesOf([one])));
    }
  }
});

test("the suite's searches prefer an expert's move to a pass, early and late", () => {
  const positions = [...suitePositions(engine, 12)];
  for (const phase of ['14-39', '7-13']) {
    const position = positions.find((one) => one.phase.name === phase);
    const moves = [expert.chooseMove(position.view), { type: 'pass' }];
    const [played, passed] = valueMoves(engine, position, moves);
    expect(played).toBeGreaterThan(passed + 0.02);
  }
});

describe('a race of playouts between equal moves', () => {
  const race = (limits) => {
    const [best, other] = rankByOutlook(kernel, judged[1]);
    const equals = [best, { ...other, merit: best.merit }];
    const budget = new Budget(limits);
    const deals = { random: seededRandom(1), leaves: [] };
    const playouts = judgedPlayouts(kernel, judged[1], deals);
    return raceFromPriors(equals, 65, (heat) => playouts(heat, budget.isSpent), budget);
  };

  test('goes on past its first deals when time has no limit', () => {
    const playouts = race({ seconds: Infinity, now: () => 0 });
    // The first round ends in the fifth heat.
    for (let step = 0; step < 7; step++) playouts.step(0);
    expect(playouts.isDone).toBe(false);
  });

  test('stops within one playout of its time, however slow they are', () => {
    const searches = vi.spyOn(kernel, 'findMoves');
    onTestFinished(() => searches.mockRestore());
    const playouts = race({ seconds: 5, now: () => 1000 * searches.mock.calls.length });
    playouts.step(Infinity);
    expect(searches.mock.calls.length).toBeLessThan(10);
  });
});

describe('the expert', () => {
  test('often gives up equity, and little on average', () => {
    const given = judged.map(
      (view) =>
        engine.moves(view, { top: 1 })[0].equity -
        engine.evaluate(view, expert.chooseMove(view)).equity,
    );
    expect(given.filter((points) => points > 0).length).toBeGreaterThan(judged.length / 10);
    expect(given.reduce((a, b) => a + b) / given.length).toBeLessThan(3);
  });

  test('leaves less room for bingos when it leads than when it trails', () => {
    const roomAfter = (view) => {
      const { packed } = rankByOutlook(kernel, view)[0];
      const { lookahead } = evaluationOf(kernel);
      lookahead.place(packed);
      lookahead.deal(startOf(kernel, view, kernel.codes.encode(view.unseen)), packed, () => 0);
      const { features } = lookahead.describe();
      lookahead.rewind();
      return features[Feature.SevenOpenings] + features[Feature.EightOpenings];
    };
    const [leading, trailing] = [70, -130].map((lead) =>
      judged.reduce((sum, view) => sum + roomAfter({ ...view, scores: [300 + lead, 300] }), 0),
    );
    expect(leading).toBeLessThan(trailing);
  });

  test('plays by equity among three', () => {
    const crowded = viewsOf(1, ['A', 'B', 'C']);
    expect(crowded.map((view) => expert.chooseMove(view))).toEqual(
      crowded.map((view) => equity.chooseMove(view)),
    );
  });

  test('with the bag empty, scores less now to go out next turn', () => {
    const engine = new Engine({ lexicon: buildLexicon(['OZA', 'OZ', 'EAV']), rules });
    const board = views[0].board.map((line) => [...line]);
    [board[4][6], board[10][6]] = ['O', 'E'];
    const dealt = createView({ rules, board, racks: [[...'ZAV']] });
    const view = { ...dealt, bagSize: 0, unseen: { Q: 1 }, tileCounts: [3, 1] };
    const played = (level) => createBot(level, { engine }).chooseMove(view).tiles.join('');
    expect(played('equity')).toBe('.ZA');
    expect(['.Z', '.AV']).toContain(played('expert'));
  });
});

test("the master's move is the same when the engine answers other questions between its slices", () => {
  for (const view of [judged[8], judged.findLast(({ bagSize }) => bagSize > 2)]) {
    const [alone, interrupted] = [() => 0, () => engine.moves(views[3], { top: 1 })].map(
      (interrupt) => {
        let time = 0;
        const thought = createBot('master', { engine, seconds: 0.1, now: () => time++ }).think(
          view,
        );
        for (; !thought.isDone; interrupt()) thought.step(0);
        return thought.result;
      },
    );
    expect(interrupted).toEqual(alone);
  }
});
