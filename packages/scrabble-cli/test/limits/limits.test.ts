// The limits of docs/formats.md. Those that take long to reach are in large.test.ts.
import { createRequire } from 'node:module';
import { formatSave } from '@tilerack/notation';
import { Game } from '@tilerack/scrabble-utils';
import { expect, test } from 'vitest';
import { EMPTY_BOARD } from '../scrabble.js';
import { type Attempt, expectRefused, expectWorks, home, MIB, runCapped } from './capped.js';

interface Limit {
  readonly what: string;
  readonly inside: number;
  /** By default one more. */
  readonly outside?: number;
  attempt(size: number): Attempt;
  /** In the output, just inside. */
  readonly shows: RegExp;
  /** In the refusal, just outside. */
  readonly names: RegExp;
}

const WORDS = `--words ${home.write('words.txt', 'aa\nat\ncat\n')}`;
const CAT = `${EMPTY_BOARD} CAT/ 0/0 0`;
const PASSED = /Ann passes/;
const RANKED = /legal placement/;
/** Capitals that have a lower case, in pairs where there are too few. */
const FACES = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].flatMap((first, _, all) =>
  ['', ...all].map((second) => first + second),
);

const rules = (settings: object) => `--rules ${home.write('rules.json', JSON.stringify(settings))}`;
const tiles = (...list: object[]) => ({
  tileSet: { blanks: 0, tiles: list.map((tile) => ({ tile: 'A', count: 20, value: 1, ...tile })) },
});
const kinds = (count: number) => tiles(...FACES.slice(0, count).map((tile) => ({ tile })));
const board = (side: number) => ({
  layout: { rows: Array(side).fill(' '.repeat(side)), start: { row: 1, col: 1 } },
});
const emptyBoard = (side: number) => Array(side).fill(side).join('/');
const aList = `--words ${home.write('a.txt', 'aaaaaaa\n[a][a]\n')}`;
const play = (options: string, players = 'Ann,Bo', input = 'pass\n'): Attempt => ({
  args: `play --players ${players} ${options}`,
  input,
});
const playBy = (settings: object) => play(`${aList} ${rules(settings)}`);
const movesBy = (settings: object, cgp: string): Attempt => ({
  args: `moves ${cgp} ${aList} ${rules(settings)}`,
});
const withLeaves = (csv: string): Attempt => ({
  args: `moves ${CAT} ${WORDS} --leaves ${home.write('leaves.csv', csv)}`,
});
const replay = (name: string, text: string): Attempt => ({
  args: `replay ${home.write(name, text)} --json`,
});

const GCG = '#player1 Ann Ann\n#player2 Bo Bo\n>Ann: ACT 8G CAT +10 10\n';
const SAVE = JSON.parse(formatSave({ game: new Game({ players: ['Ann', 'Bo'], seed: 1 }) }));
function saveWith(events: number, text = 'x'): string {
  const notes = Array(events - SAVE.events.length).fill({ type: 'note', text });
  return JSON.stringify({ ...SAVE, events: [...SAVE.events, ...notes] });
}

const library = (name: string) =>
  JSON.stringify(createRequire(import.meta.url).resolve(`@tilerack/${name}`));
const SOLVE_WITH_TABLE = home.write(
  'solve.cjs',
  `const { Engine, solveEndgame } = require(${library('engine')});
  const engine = new Engine({ lexicon: require(${library('lexicon')}).buildLexicon(['cat']) });
  const start = require(${library('scrabble-utils')}).createView({ racks: [[...'CAT']] });
  const view = { ...start, unseen: { Q: 1 }, bagSize: 0, tileCounts: [3, 1] };
  try {
    console.log(solveEndgame(engine, view, { tableMegabytes: Number(process.argv[2]) }).value);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 2;
  }`,
);

const REFEREE: Limit[] = [
  {
    what: 'squares along a side',
    inside: 50,
    attempt: (side) => playBy(board(side)),
    shows: PASSED,
    names: /\b50\b/,
  },
  {
    what: 'squares in --size',
    inside: 50,
    attempt: (side) => play(`${WORDS} --rules simple --size ${side}x${side}`),
    shows: PASSED,
    names: /1 to 50/,
  },
  {
    what: 'tiles on a rack',
    inside: 15,
    attempt: (rackSize) => playBy({ rackSize }),
    shows: PASSED,
    names: /rackSize.*at most 15/,
  },
  {
    what: 'tiles on a rack, at the least',
    inside: 2,
    outside: 1,
    attempt: (rackSize) => playBy({ rackSize }),
    shows: PASSED,
    names: /rackSize.*at least 2/,
  },
  {
    what: 'kinds of tile',
    inside: 255,
    attempt: (count) => playBy(kinds(count)),
    shows: PASSED,
    names: /\b255\b/,
  },
  {
    what: 'players',
    inside: 4,
    attempt: (count) => play(WORDS, Array(count).fill('Ann').join()),
    shows: PASSED,
    names: /2 to 4/,
  },
  {
    what: 'players, at the least',
    inside: 2,
    outside: 1,
    attempt: (count) => play(WORDS, Array(count).fill('Ann').join()),
    shows: PASSED,
    names: /2 to 4/,
  },
  {
    what: 'characters on a tile',
    inside: 4,
    attempt: (length) => playBy(tiles({}, { tile: 'B'.repeat(length) })),
    shows: PASSED,
    names: /\b4\b/,
  },
  {
    what: 'copies of a tile',
    inside: 1000,
    attempt: (count) => playBy(tiles({ count })),
    shows: PASSED,
    names: /count.*at most 1000/,
  },
  {
    what: 'points for a tile',
    inside: 1000,
    attempt: (value) => playBy(tiles({ value })),
    shows: PASSED,
    names: /value.*at most 1000/,
  },
  {
    what: 'points for a bingo',
    inside: 1000,
    attempt: (bingoBonus) => playBy({ bingoBonus }),
    shows: PASSED,
    names: /bingoBonus.*at most 1000/,
  },
];

const ENGINE: Limit[] = [
  {
    what: 'squares along a side, for the engine',
    inside: 21,
    attempt: (side) => movesBy(board(side), `${emptyBoard(side)} AAAAAAA/ 0/0 0`),
    shows: /AAAAAAA +57/,
    names: /up to 21×21/,
  },
  {
    what: 'tiles on a rack, for the engine',
    inside: 8,
    attempt: (rackSize) => movesBy({ rackSize }, `${EMPTY_BOARD} AAAAAAAA/ 0/0 0`),
    shows: /AAAAAAA +16/,
    names: /up to 8 tiles/,
  },
  {
    what: 'kinds of tile, for the engine',
    inside: 63,
    attempt: (count) => movesBy(kinds(count), `${EMPTY_BOARD} AAAA[BA][CH]/ 0/0 0`),
    shows: RANKED,
    names: /up to 63 kinds/,
  },
  {
    what: 'points that a play could be worth',
    inside: 900_000,
    // The ceiling is 9 words of 10 tiles at 625, times 16, and the bonus.
    attempt: (points) =>
      movesBy(
        {
          layout: { rows: ['~~'.padEnd(10)], start: { row: 0, col: 0 } },
          ...tiles({ value: 625 }),
          rackSize: 8,
          bingoBonus: points - 900_000,
        },
        '10 AAAAAAA/ 0/0 0',
      ),
    shows: /AAAAAAA +70000/,
    names: /up to 900000 points/,
  },
  {
    what: 'moves in a simulation',
    inside: 100,
    attempt: (top) => ({
      args: `simulate ${EMPTY_BOARD} ACDEIST/ 0/0 0 ${WORDS} --iterations 1 --top ${top}`,
    }),
    shows: /(^\S.*±.*\n){100}/m,
    names: /--top.*1 to 100/,
  },
  {
    what: 'plies in a simulation',
    inside: 25,
    attempt: (plies) => ({
      args: `simulate - ${WORDS} --iterations 1 --plies ${plies}`,
      input: CAT,
    }),
    shows: /25 deep/,
    names: /--plies.*1 to 25/,
  },
  {
    what: 'moves in an endgame',
    inside: 100,
    attempt: (top) => ({
      args: `endgame ${EMPTY_BOARD} AAAAAAA/ 0/0 0 ${aList} ${rules(tiles({ count: 14 }))} --top ${top}`,
    }),
    shows: /Value \+\d+, exact/,
    names: /--top.*0 to 100/,
  },
  {
    what: "megabytes in an endgame's table, which takes memory only as it fills",
    inside: 1024,
    attempt: (size) => ({ script: home.path(SOLVE_WITH_TABLE), args: `${size}` }),
    shows: /30/,
    names: /at most 1024/,
  },
];

const FILES: Limit[] = [
  {
    what: 'bytes of house words',
    inside: MIB,
    attempt: (size) => {
      const file = home.write('house.txt', 'zzz\n'.repeat(MIB / 4).padEnd(size));
      return { args: `check zzz ${WORDS} --house-words ${file}` };
    },
    shows: /ZZZ/,
    names: /larger than 1 MiB/,
  },
  {
    what: 'tiles in a leave',
    inside: 7,
    attempt: (length) => withLeaves(`${'E'.repeat(length)},1\nC,99\n`),
    shows: / C +103\.0/,
    names: /more than 7 tiles/,
  },
  {
    what: "a leave's value",
    inside: 10_000,
    outside: 10_000.01,
    attempt: (value) => withLeaves(`C,${value}\n`),
    shows: / C +10004\.0/,
    names: /±10000/,
  },
  {
    what: "a leave's value, at the least",
    inside: -10_000,
    outside: -10_000.01,
    attempt: (value) => ({ args: `${withLeaves(`C,${value}\n`).args} --all` }),
    shows: / C +-9996\.0/,
    names: /±10000/,
  },
  {
    what: 'characters in a line of leaves',
    inside: 1000,
    attempt: (length) => withLeaves('C,99'.padEnd(length)),
    shows: / C +103\.0/,
    names: /longer than 1000 characters/,
  },
  {
    what: 'characters in a GCG',
    inside: 1_000_000,
    attempt: (size) => replay('game.gcg', `${GCG}#note `.padEnd(size, 'word\n')),
    shows: /"score":10/,
    names: /1,000,000 characters/,
  },
  {
    what: 'events and pragmas in a GCG',
    inside: 10_000,
    attempt: (count) => replay('game.gcg', GCG + '#note x\n'.repeat(count - 3)),
    shows: /"score":10/,
    names: /10,000 events/,
  },
  {
    what: 'characters in a save',
    inside: 16_000_000,
    attempt: (size) => replay('save.json', saveWith(1000, 'x'.repeat(15_900)).padEnd(size)),
    shows: /"name":"Ann"/,
    names: /16,000,000 characters/,
  },
  {
    what: 'events in a save',
    inside: 50_000,
    attempt: (count) => replay('save.json', saveWith(count)),
    shows: /"name":"Ann"/,
    names: /events.*at most 50000/,
  },
  ...[
    { what: 'rules file', text: '{}', settings: undefined },
    { what: 'layout', text: '0, 0\n==\n==\n', settings: { layout: 'part' } },
    { what: 'tile set', text: '?,?,2,0,0\nA,a,20,1,1\n', settings: { tileSet: 'part' } },
  ].map(({ what, text, settings }): Limit => ({
    what: `characters in a ${what}`,
    inside: 100_000,
    attempt(size) {
      const file = home.write('part', text.padEnd(size, '\n'));
      return settings ? playBy(settings) : play(`${WORDS} --rules ${file}`);
    },
    shows: PASSED,
    names: /100,000 characters/,
  })),
];

const ARGUMENTS: Limit[] = [
  {
    what: 'characters in a CGP',
    inside: 20_000,
    attempt: (size) => ({ args: `moves - ${WORDS}`, input: CAT.padEnd(size) }),
    shows: /CAT/,
    names: /20000 characters/,
  },
  {
    what: 'characters in a search',
    inside: 500,
    attempt: (size) => ({ args: `words ${WORDS} --pattern ${'C'.padEnd(size, '*')}` }),
    shows: /CAT/,
    names: /500 characters/,
  },
  {
    what: 'characters in a name',
    inside: 40,
    attempt: (size) => play(WORDS, `${'Ann'.padStart(size, 'é')},Bo`),
    shows: PASSED,
    names: /40 characters/,
  },
  {
    what: 'threads, of which a short job starts few',
    inside: 256,
    attempt: (count) => ({ args: `simulate ${CAT} ${WORDS} --iterations 1 --threads ${count}` }),
    shows: /CAT/,
    names: /1 to 256/,
  },
  {
    what: 'games in a match',
    inside: 1_000_000_000,
    attempt: (games) => ({
      args: `selfplay --games ${games} --players bot:greedy,bot:greedy --threads 1 ${WORDS}`,
      untilProgress: true,
    }),
    shows: /of 1000000000 games/,
    names: /1 to 1000000000/,
  },
  {
    what: 'the seed',
    inside: 2 ** 53 - 1,
    attempt: (seed) => play(`${WORDS} --seed ${seed}`),
    shows: PASSED,
    names: /to 9007199254740991/,
  },
];

test.each([...REFEREE, ...ENGINE, ...FILES, ...ARGUMENTS])(
  'the limit for $what is $inside',
  async ({ inside, outside = inside + 1, attempt, shows, names }) => {
    await expectWorks(attempt(inside), shows);
    await expectRefused(attempt(outside), names);
  },
);

test('words of 2 to 50 tiles are kept, and others are left out', async () => {
  const words = [1, 2, 50, 51].map((length) => 'A'.repeat(length));
  const list = home.write('lengths.txt', words.join('\n'));
  const { stdout, stderr } = await runCapped({
    args: ['check', ...words, '--words', list, '--json'],
  });
  expect(JSON.parse(stdout).map(({ valid }) => valid)).toEqual([false, true, true, false]);
  expect(stderr).toContain('left out 2 words');
});

test('a typed move may have 1,000 characters, and after a longer one the game goes on', async () => {
  const move = (length: number) => `8H${'AAAAAAA'.padStart(length - 2)}\n`;
  const options = `${aList} ${rules(tiles({}))}`;
  const { stdout, stderr } = await runCapped(play(options, 'Ann,Bo', move(1001) + move(1000)));
  expect(stdout + stderr).toMatch(/1000 characters/);
  expect(stdout.match(/^\w+ plays/gm)).toEqual(['Ann plays']);
});

test('a line is cut at 65,536 characters, so that one without end cannot fill the memory', async () => {
  const lines = ['pass'.padStart(65_537), 'x'.repeat(40 * MIB), 'pass'.padStart(65_536)];
  const { stdout } = await runCapped(play(WORDS, 'Ann,Bo', `${lines.join('\n')}\n`));
  expect(stdout.match(/\w+ passes/g)).toEqual(['Ann passes']);
});
