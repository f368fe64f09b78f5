import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import { ValueError } from '@tilerack/board-utils';
import { parseLeavesCsv } from '@tilerack/engine';
import { buildLexicon, LexiconError } from '@tilerack/lexicon';
import { CLASSIC_RULES, createView, Game, MoveError } from '@tilerack/scrabble-utils';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createComputer, serveComputer } from '../computer.js';
import { buildReview, connectComputer, judgeAnswer } from '../index.js';
import { Engines } from './engines.js';

const VOWELS = [...'AEIOU'];
const SHORT = [...'BCDGHLMNPRSTW'].flatMap((a) =>
  VOWELS.flatMap((b) => [a + b, b + a, `${a}${b}T`]),
);
const lexicon = buildLexicon([...SHORT, 'QUIZ', 'CATS', 'RETINAS']);
const english = { words: () => ({ loadLexicon: () => lexicon }) };
const { setup } = new Game({ players: ['Ann', 'Bo'], seed: 1 });
const viewWith = (rack) => createView({ racks: [[...rack]] });
const turn = (rack, more = {}) => ({
  setup: { ...setup, ...more },
  seat: 0,
  view: viewWith(rack),
  allowedWords: [],
});
const opened = [];

/** Workers on this thread, behind real ports. */
function behindPorts(options, threads = 1, idleSeconds?) {
  const start = vi.fn(() => {
    const { port1, port2 } = new MessageChannel();
    serveComputer(port2, options);
    return Object.assign(port1, { terminate: () => port1.close() });
  });
  opened.push(connectComputer(start, threads, idleSeconds));
  return Object.assign(opened.at(-1), { start });
}

function recordedGame() {
  const game = new Game({ players: ['Ann', 'Bo'], racks: 'recorded' });
  for (const rack of ['RETINAS', 'QUIZVVW', 'RETINAS']) {
    game.setRack(game.position.onTurn, [...rack]);
    game.move({ type: 'pass' });
  }
  return game;
}

afterEach(() => {
  for (const computer of opened.splice(0)) computer.close();
  vi.unstubAllGlobals();
});

test('idle workers are ended, and new ones go on with what the computer remembers', async () => {
  const { setup, events } = recordedGame();
  const job = { setup, events, iterations: 4 };
  const computer = behindPorts(english, 2, 0.05);
  const first = await computer.analyse(job);
  const started = computer.start.mock.results.map(({ value }) => value);
  await Promise.all(started.slice(-2).map((port) => once(port, 'close')));
  expect((await computer.analyse(job)).turns[0].moves).toBe(first.turns[0].moves);
  expect(computer.start.mock.calls.length).toBeGreaterThan(started.length);
  expect(() => behindPorts(english, 1, Infinity)).toThrow(/idleSeconds/);
});

test('for one seed the answers are the same in place and on any number of workers', async () => {
  const { setup: recorded, events } = recordedGame();
  const answers = [];
  for (const computer of [createComputer(english), behindPorts(english, 3)]) {
    const view = viewWith('CATSEIR');
    const simulation = await computer.simulate({ setup, view, top: 3, iterations: 20, seed: 4 });
    const match = await computer.match({ setup, levels: ['greedy', 'club'], games: 4, seed: 2 });
    answers.push({
      simulated: simulation.moves,
      totals: match.players,
      analysis: await computer.analyse({ setup: recorded, events, iterations: 4 }),
      move: await computer.move({ ...turn('CATSEIR'), level: 'casual' }),
      puzzle: await computer.puzzle({ setup, seed: 3 }),
      inferred: await computer.infer({ setup, view, exchanged: 5, racks: 20 }),
    });
  }
  expect(answers[1]).toEqual(answers[0]);
  expect(answers[0].simulated.map(({ iterations }) => iterations)).toEqual([20, 20, 20]);
  expect(answers[0].totals[0].wins + answers[0].totals[1].wins).toBe(4);
});

describe.each([
  ['in place', () => createComputer(english)],
  ['on workers', () => behindPorts(english, 2)],
  [
    'on workers with no shared memory',
    () => {
      vi.stubGlobal('SharedArrayBuffer', undefined);
      return behindPorts(english, 2);
    },
  ],
])('%s', (_, open) => {
  function cancelAtFirstReport() {
    const controller = new AbortController();
    return { signal: controller.signal, onProgress: () => controller.abort() };
  }

  test('a cancelled simulation gives its ranking so far, and the same workers go on', async () => {
    const computer = open();
    const job = { setup, view: viewWith('CATSEIR'), top: 2, iterations: 1e9 };
    const { iterations, moves } = await computer.simulate(job, cancelAtFirstReport());
    expect(iterations).toBeGreaterThan(0);
    expect(moves).toHaveLength(2);
    expect(await computer.hints({ ...turn('QUIZVVW'), top: 1 })).toMatchObject([
      { words: ['QUIZ'] },
    ]);
    if (computer.start) expect(computer.start).toHaveBeenCalledTimes(2);
  });

  test('a cancelled match gives the games that it has counted', async () => {
    const job = { setup, levels: ['greedy', 'greedy'], games: 1e9, seed: 1 };
    const { games, players } = await open().match(job, cancelAtFirstReport());
    expect(games).toBeGreaterThan(0);
    expect(players[0].wins + players[1].wins).toBe(games);
  });

  test('a cancelled analysis makes a review that says it stops short', async () => {
    const game = recordedGame();
    const job = { setup: game.setup, events: game.events, iterations: 4 };
    const review = buildReview(game, await open().analyse(job, cancelAtFirstReport()), lexicon);
    expect(review.interrupted).toBe(true);
    expect(review.players).toHaveLength(2);
  });

  test('an analysis that is asked for again goes on from where it was cancelled', async () => {
    const { setup, events } = recordedGame();
    const job = { setup, events, iterations: 4 };
    const computer = open();
    await computer.analyse({ ...job, seed: 1 });
    const [first] = (await computer.analyse({ ...job, turn: 1 })).turns;
    await computer.analyse(job, cancelAtFirstReport());
    const whole = await computer.analyse(job);
    expect(whole.turns[0].moves).toBe(first.moves);
    expect(whole).toEqual(await open().analyse(job));
  });

  test('an analysis can begin with the costliest turns, and comes to the same', async () => {
    const game = new Game({ players: ['Ann', 'Bo'], racks: 'recorded' });
    const plays = [
      ['QIVVWWU', 7, 7, 'right', 'QI'],
      ['TBCDGLR', 7, 8, 'down', '.T'],
      ['RETINAS', 7, 8, 'down', '..S'],
    ] as const;
    for (const [rack, row, col, direction, tiles] of plays) {
      game.setRack(game.position.onTurn, [...rack]);
      game.move({ type: 'play', row, col, direction, tiles: [...tiles] });
    }
    const job = { setup: game.setup, events: game.events, iterations: 4 };
    const told = [];
    const onProgress = ({ turn }) => told.push(turn.number);
    const analysis = await createComputer(english).analyse(
      { ...job, costliestFirst: true },
      { onProgress },
    );
    expect(told).toEqual([1, 3, 2]);
    expect(analysis).toEqual(await open().analyse(job));
  });

  test('a cancelled search gives a line that is not proven', async () => {
    const unseen = { A: 1, E: 1, O: 1, N: 1, D: 1, L: 1, H: 1 };
    const view = { ...viewWith('CATSEIR'), unseen, bagSize: 0, tileCounts: [7, 7] };
    const [best] = await open().solve({ setup, view }, { signal: AbortSignal.abort() });
    expect(best).toMatchObject({ exact: false, line: { 0: { type: 'play' } } });
  });

  test('a named move is solved for every draw, with two tiles in the bag', async () => {
    const unseen = { A: 1, E: 1, O: 1, N: 1, D: 1, Q: 1 };
    const view = { ...viewWith('CATV'), unseen, bagSize: 2, tileCounts: [4, 4] };
    const move = { type: 'play', row: 7, col: 7, direction: 'right', tiles: [...'CAT'] };
    const { moves, exact } = await open().solve({ setup, view, top: 0, include: [move] });
    expect([exact, moves]).toMatchObject([true, [{ move, draws: { length: 15 } }]]);
  });

  test("a cancelled move rejects with the signal's reason", async () => {
    const controller = new AbortController();
    const move = open().move(
      { ...turn('CATSEIR'), level: 'expert' },
      { signal: controller.signal },
    );
    controller.abort(new Error('undone'));
    await expect(move).rejects.toThrow('undone');
  });

  test('closing rejects the job in hand, and later ones', async () => {
    const computer = open();
    const job = { setup, view: viewWith('CATSEIR'), iterations: 1e9 };
    await expect(computer.simulate(job, { onProgress: computer.close })).rejects.toThrow('closed');
    await expect(computer.prepare({ setup })).rejects.toThrow('closed');
  });
});

test.each([
  new MoveError('gap', 'There is a gap.', { words: ['QI'] }),
  new LexiconError('too-large', 'It is too large.'),
  new RangeError('Too far.'),
])('a $name crosses a port with its class, code and message', async (error) => {
  const computer = behindPorts({ words: () => Promise.reject(error) });
  const caught = await computer.prepare({ setup }).catch((thrown) => thrown);
  expect(caught).toBeInstanceOf(error.constructor);
  expect(caught).toMatchObject({ ...error, message: error.message });
});

test('an unknown level is refused before any move', async () => {
  const refusal = behindPorts(english).prepare({ setup, level: 'wizard' });
  await expect(refusal).rejects.toThrow(ValueError);
  await expect(refusal).rejects.toThrow('There is no bot "wizard": use beginner,');
});

test.each([
  ['throws', 'throw new Error("broken")', 'broken'],
  ['throws later', 'setTimeout(() => { throw new Error("late") })', 'late'],
  ['exits', 'process.exit(3)', 'exited with 3'],
])('a worker that %s is an error, not a hang, and is replaced', async (_, fault, message) => {
  const scripts = [fault, `port.postMessage({ topic, t: 's', i, r: 42 })`].map(
    (body) => `const port = require('node:worker_threads').parentPort;
      port.on('message', ({ topic, i }) => { ${body} });`,
  );
  const computer = connectComputer(() => new Worker(scripts.shift(), { eval: true }));
  opened.push(computer);
  await expect(computer.prepare({ setup })).rejects.toThrow(message);
  expect(await computer.prepare({ setup })).toBe(42);
});

test("one computer keeps each game's words apart", async () => {
  const computer = createComputer({
    words: ({ wordList }) => ({
      loadLexicon: () => (wordList ? buildLexicon(['WIZ']) : lexicon),
      loadSlurs: () => new Set(['CATS']),
    }),
  });
  const best = async (rack, more) =>
    (await computer.move({ ...turn(rack, more), level: 'greedy' })).tiles.join('');
  expect(await best('QUIZVVW')).toBe('QUIZ');
  expect(await best('QUIZVVW', { wordList: { name: 'other' } })).toBe('WIZ');
  expect(await best('QUIZVVW', { houseWords: { added: ['QUIZW'], banned: [] } })).toBe('QUIZW');
  expect(await best('QUIZVVW', { houseWords: { added: [], banned: ['QUIZ'] } })).toMatch(/^..$/);
  expect(await best('CATSVVQ')).toBe('CAT');
  expect(await best('CATSVVQ', { rules: { ...setup.rules, offersSlurs: true } })).toBe('CATS');
});

test('a bot does not challenge a word that the table has allowed', async () => {
  const rules = { ...CLASSIC_RULES, challenge: 'single' };
  const game = new Game({ rules, players: ['Ann', 'Bo'], racks: 'recorded', words: lexicon });
  game.move({ type: 'play', row: 7, col: 7, direction: 'right', tiles: [...'ZA'] });
  game.setRack(1, [...'CATSEIR']);
  const job = { setup: game.setup, seat: 1, view: game.view(), level: 'expert' };
  const computer = createComputer(english);
  expect((await computer.move({ ...job, allowedWords: [] })).type).toBe('challenge');
  expect((await computer.move({ ...job, allowedWords: ['ZA'] })).type).toBe('play');
});

test('each seat is advised by its own leaves', async () => {
  const hoard = parseLeavesCsv('Q,500', setup.rules.tileSet);
  const computer = createComputer({ ...english, leaves: (_, seat) => [undefined, hoard][seat] });
  const kept = async (seat) =>
    (await computer.hints({ ...turn('QUIZVVW'), seat, top: 1 }))[0].leave;
  expect([await kept(0), await kept(1)]).toEqual([['V', 'V', 'W'], ['Q']]);
});

test('games with equal set-ups share an engine, and the one unused for longest is dropped', async () => {
  const engines = new Engines({ ...english, maxEngines: 2 });
  const withBonus = (bingoBonus) => engines.engine({ rules: { ...CLASSIC_RULES, bingoBonus } });
  const [first, second] = [await withBonus(1), await withBonus(2)];
  expect((await withBonus(1)) === first).toBe(true);
  await withBonus(3);
  expect([(await withBonus(1)) === first, (await withBonus(2)) === second]).toEqual([true, false]);
});

test('a puzzle that has crossed a port is judged without the computer', async () => {
  const puzzle = await behindPorts(english).puzzle({ setup, seed: 3 });
  const [best, worst] = [puzzle.plays[0], puzzle.plays.at(-1)];
  expect(judgeAnswer(puzzle, best.move, lexicon)).toMatchObject({ rank: 1, score: best.score });
  expect(judgeAnswer(puzzle, worst.move, lexicon).rank).toBeGreaterThan(1);
  expect(() => judgeAnswer(puzzle, best.move, new Set())).toThrow('is not in the word list');
  expect(() => judgeAnswer(puzzle, { type: 'pass' }, lexicon)).toThrow('The answer is a play');
});

test('a review names the bingo that was passed over', async () => {
  const game = recordedGame();
  const job = { setup: game.setup, events: game.events, iterations: 8 };
  const { turns, result } = buildReview(game, await createComputer(english).analyse(job), lexicon);
  expect(result).toBe('The game is unfinished.');
  expect(turns[0]).toMatchObject({ played: { label: 'pass' }, missedBingo: true });
  expect(turns[0].remarks[0]).toMatch(/^Missed bingo: 8\w RETINAS \d+\.$/);
});
