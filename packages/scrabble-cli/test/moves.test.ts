import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { hasSharedData, sharedData } from '../../../test/shared-data.js';
import { createHome, EMPTY_BOARD } from './scrabble.js';

const home = createHome();
const WORDS = ['--words', home.write('l.txt', 'qi\nquiz\nchico\n')];
const QUIZ = `${EMPTY_BOARD} QUIZXYV/ 0/0 0`;
const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

it('counts every placement, whatever --top is', () => {
  const { stdout } = home.run(['moves', QUIZ, ...WORDS, '--json', '--top', '1', '--sort', 'score']);
  const best = { move: expect.stringMatching(/^8. QUIZ$/), score: 44, leave: 'VXY' };
  expect(JSON.parse(stdout)).toEqual({
    count: 6,
    moves: [{ ...best, equity: expect.any(Number) }],
  });
});

it('ranks by the leaves that it is given', () => {
  const leaves = ['--leaves', home.write('leaves.csv', 'Z,100\n')];
  const { stdout } = home.run(['moves', QUIZ, ...WORDS, ...leaves, '--json']);
  expect(JSON.parse(stdout).moves[0]).toEqual({
    move: '-IQUVXY',
    score: 0,
    leave: 'Z',
    equity: 100,
  });
});

it('takes the tile set from the CGP, unless an option names one', () => {
  const args = ['moves', `${EMPTY_BOARD} [CH]ICO/ 0/0 0 ld spanish;`, ...WORDS, '--sort', 'score'];
  expect(home.run(args).stdout).toContain('[CH]ICO');
  expect(home.run([...args, '--language', 'en']).stderr).toContain('racks field');
});

it('says once that it lacks the list a CGP names, and uses the default', () => {
  const { status, stdout, stderr } = home.run(
    'moves --batch - --json',
    `${QUIZ} lex NWL23;\n`.repeat(2),
  );
  expect(stderr).toMatch(/^.*NWL23.*Tilerack-EN\.\n$/);
  expect(jsonLines(stdout)).toHaveLength(2);
  expect(status).toBe(0);
});

it('answers each line of a batch at once, and goes on after a bad one', async () => {
  const { type, next, child, ended, output } = home.start([
    'moves',
    '--batch',
    '-',
    '--json',
    ...WORDS,
  ]);
  type(`${EMPTY_BOARD} QUIZ/ 0/x 0`);
  expect(JSON.parse((await next(/.*\n/))[0]).error).toContain('scores field');
  type(QUIZ);
  expect(JSON.parse((await next(/.*\n/))[0]).count).toBe(6);
  child.stdin.end();
  expect(await ended).toBe(2);
  expect(output.stderr).toContain('standard input, line 1');
});

it.skipIf(!hasSharedData)('agrees with the reference on the shared positions', () => {
  // The engine's own tests try every one.
  const step = import.meta.env.MODE === 'full' ? 1 : 20;
  const all = jsonLines(readFileSync(sharedData('moves.jsonl'), 'utf8'));
  const cases = all.filter((_, at) => at % step === 0);
  const args = ['moves', '--batch', '-', '--all', '--sort', 'score', '--json'];
  const { stdout } = home.run(
    [...args, '--words', sharedData('enable1.txt')],
    cases.map(({ cgp }) => cgp).join('\n'),
  );
  const found = jsonLines(stdout).map(({ count, moves }, at) => ({
    cgp: cases[at].cgp,
    count,
    scoreSum: moves.reduce((sum, { score }) => sum + score, 0),
    topScore: moves[0]?.score ?? null,
  }));
  expect(found).toEqual(cases);
});

it('reads a position from standard input, which only one file can be', () => {
  expect(JSON.parse(home.run(['moves', '-', ...WORDS, '--json'], QUIZ).stdout).count).toBe(6);
  for (const args of ['moves - --words -', 'check qi --words - --rules -']) {
    expect(home.run(args, 'qi\n')).toMatchObject({
      status: 2,
      stderr: 'Only one of the files can be standard input.\n',
    });
  }
});

it('takes the tiles from the language of the list that a position names', () => {
  const best = (operations: string) =>
    JSON.parse(
      home.run(['moves', `${EMPTY_BOARD} QI/ 0/0 0 ${operations}`, ...WORDS, '--json']).stdout,
    ).moves[0].score;
  expect([best('lex FRA24;'), best('lex FRA24; ld english;')]).toEqual([18, 22]);
});

it.each([
  ['multipliers', [], 66],
  ['simple', [], 22],
  ['simple', ['--size', '4x5'], 22],
  ['simple', ['--size', '4x5', '--language', 'fr'], 20],
])('takes the position that replay prints under %s %j', (rules, options, score) => {
  const game = createHome();
  const words = ['--words', home.path('l.txt')];
  game.run(['record', '--rules', rules, ...options, ...words, '--save', 'g.json'], 'rack quiz\n');
  const { cgp } = JSON.parse(game.run('replay g.json --json').stdout);
  for (const given of [[], ['--rules', rules]]) {
    const { stdout, stderr } = home.run(['moves', cgp, ...WORDS, ...given, '--json']);
    expect([stderr, JSON.parse(stdout).moves[0].score]).toEqual(['', score]);
  }
});

it('scores each line of a batch on its own board, unless --rules names one', () => {
  const lines = ['', 'bdn multipliers15;', 'bdn plain15x15;'].map((bdn) => `${QUIZ} ${bdn}\n`);
  const scores = (...options: string[]) =>
    jsonLines(
      home.run(
        ['moves', '--batch', '-', '--sort', 'score', '--json', ...WORDS, ...options],
        lines.join(''),
      ).stdout,
    ).map(({ moves }) => moves[0].score);
  expect(scores()).toEqual([44, 66, 22]);
  expect(scores('--rules', 'classic')).toEqual([44, 44, 44]);
});

it('says that --house-words does not apply', () => {
  expect(home.run(['moves', QUIZ, ...WORDS, '--house-words', 'nope']).stderr).toBe(
    '--house-words is for play, record and check: moves ignores it.\n',
  );
});
