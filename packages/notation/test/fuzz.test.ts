import { SPANISH_TILES } from '@tilerack/scoring';
import {
  CLASSIC_RULES,
  createView,
  MoveError,
  type Random,
  seededRandom,
  SIMPLE_RULES,
} from '@tilerack/scrabble-utils';
import { expect, test } from 'vitest';
import * as notation from '../src/index.js';
import { randomGame, RULES } from './games.js';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 600);
const PIECES = [
  ...'\n\r\0 \t#>:-+()[]|?./,;"{}\\0159AZazÑßİ😀\u0301\ud800\x1b',
  ...'-- -1 1e9 999999999999 null true [] {} __proto__ constructor (time) (challenge) #player3 #rack1 #rules #note'.split(
    ' ',
  ),
];

/** A few slips of the kinds that spoil files: cut, doubled, swapped and foreign pieces. */
function mutate(text: string, random: Random): string {
  const below = (limit: number) => Math.floor(random() * limit);
  for (let slips = 1 + below(3); slips > 0; slips--) {
    const parts = text.split([/(?<=\n)/, /\b/, /\b/, ''][below(4)]!);
    const [at, other] = [below(parts.length), parts[below(parts.length)] ?? ''];
    const piece = PIECES[below(PIECES.length)]!;
    parts[at] = ['', other, other, piece, piece + parts[at], piece.repeat(200), String(below(20))][
      below(7)
    ]!;
    text = parts.slice(0, random() < 0.05 ? at : undefined).join('');
  }
  return text;
}

const games = [RULES[1]!, RULES[4]!, RULES[5]!].map((rules) => randomGame(rules, 1));
const views = [CLASSIC_RULES, SIMPLE_RULES].map((rules) =>
  createView({ rules, racks: [[...'QUIZEST']] }),
);

/** Whatever a reader takes, the writers must take too, and write so that it reads again. */
const PARSERS: [string, string[], (text: string) => unknown][] = [
  [
    'GCG',
    games.map(notation.formatGcg),
    (text) => {
      const { game } = notation.parseGcg(text);
      expect(() =>
        notation.parseGcg(
          notation.formatGcg(notation.parseSave(notation.formatSave({ game })).game),
        ),
      ).not.toThrow();
    },
  ],
  [
    'save',
    games.map((game) => notation.formatSave({ game })),
    (text) => notation.formatGcg(notation.parseSave(text).game),
  ],
  [
    'rules',
    RULES.map((rules) => JSON.stringify(rules)),
    (text) => notation.formatRules(notation.parseRules(text)),
  ],
  ['layout', ['1, 1\n= ^\n - \n"#~\n'], (text) => notation.parseLayout(text, 'x')],
  [
    'tile set',
    ['?,?,2,0,0\nA,a,9,1,1\n[L·L],[l·l],1,10,0\n'],
    (text) => notation.parseTileSet(text, 'x'),
  ],
  [
    'CGP',
    ['15/15/15/15/15/15/15/3WINDy7/15/15/15/15/15/15/15 ADEEG?L/Q 0/-24 0 lex NWL23; cr double;'],
    (text) => notation.viewOfCgp(notation.parseCgp(text)),
  ],
  ['move', ['8D [CH]O.d', '-A[LL]?', '-3'], (text) => notation.parseMove(text, SPANISH_TILES)],
  [
    'typed move',
    ['8h QU?IZ', 'H8 Qui(z)', 'exchange QZ', '7 7 right quiz'],
    (text) => notation.parseTypedMove(text, views[text.length % 2]!),
  ],
];

test.each(PARSERS)('a spoilt %s is read, or refused with an error of ours', (_, samples, parse) => {
  const random = seededRandom(1);
  let refused = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const text = mutate(samples[round % samples.length]!, random);
    try {
      parse(text);
    } catch (error) {
      if (!(error instanceof notation.NotationError || error instanceof MoveError))
        throw new Error(`${error}\nfrom ${JSON.stringify(text)}`, { cause: error });
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(0);
  expect(refused).toBeLessThan(ROUNDS);
});

// A pattern that backtracks would take minutes over these, and so fail by the test's time limit.
test.each([...' \n#>(|[a1:-"'])('a GCG with a long run of %j does not hang', (character) => {
  const run = character.repeat(300_000);
  for (const start of ['', '#note x\n', '#note x\n>', '#player1 ', '>A: ', '>A: 8H ']) {
    try {
      notation.formatGcg(notation.parseGcg(`${start}${run}x +0 0`).game);
    } catch (error) {
      expect(error).toBeInstanceOf(notation.NotationError);
    }
  }
});
