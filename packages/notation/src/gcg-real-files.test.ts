import { expect, test } from 'vitest';
import { formatGcg, impossibleRacks, parseGcg } from './index.js';

const HEAD = '#player1 Ida Ida\n#player2 Max Max\n';
const OPENING = `${HEAD}>Ida: AEHIRTZ 8G HAZE +32 32\n`;
const summary = (gcg: string) => {
  const { game, problems } = parseGcg(gcg);
  return [...game.scores, ...problems.map(({ message }) => message)];
};
const notesOf = (gcg: string) =>
  parseGcg(gcg).game.events.flatMap((event) => (event.type === 'note' ? event.text : []));

test.each([
  ['HA, AT', []],
  ['hA,At', []],
  ['best: 9G AT +12 by 3', ['best: 9G AT +12 by 3']],
  ['// ouch', ['// ouch']],
])('%j after the total is read past, and kept unless it is the cross words', (text, notes) => {
  const gcg = `${OPENING}>Max: AEOTUUV 9g AT +11 11  ${text}`;
  expect([summary(gcg), notesOf(gcg)]).toEqual([[32, 11], notes]);
});

test('events need no total, nor a pass or an exchange its score, and scores are still checked', () => {
  const lines =
    '>Max: AEOTUUV 9G AT +11\n>Ida: -3\n>Max: EOUUV -UUV\n>Ida: -\n>Max: E (challenge) +5 16';
  expect(summary(OPENING + lines)).toEqual([32, 16]);
  expect(summary(`${OPENING}>Max: 9G AT +12 HA\n>Ida: -\n>Max: - +0 12`)).toEqual([
    32,
    11,
    '9G AT scores 11, but the record has 12.',
  ]);
});

test('prose with a colon and a number is a note, and no event', () => {
  expect(notesOf(`${OPENING}Result: won by 30\n> she said: lost by 12`)).toEqual([
    'Result: won by 30\n> she said: lost by 12',
  ]);
});

test.each([
  ['colours', (line: string) => `\x1b[1;32m${line}\x1b[0m`],
  ['NULs', (line: string) => `${line}\0\0`],
  ['a byte order mark', (line: string) => `\ufeff${line}`],
])('a record with %s on every line reads like a clean one', (_, soil) => {
  const lines = ['#player1 Ida Ida Roe', '#player2 Max Max Poe', '>Ida: AEHIRTZ 8G HAZE +32 32'];
  const [clean, soiled] = [lines, lines.map(soil)].map((each) => parseGcg(each.join('\n')).game);
  expect([soiled.setup, soiled.events]).toEqual([clean.setup, clean.events]);
});

test("Quackle's marks for an unknown rack are no tiles", () => {
  const gcg = `${OPENING}>Ida: UNKNOWN (challenge) +5 37\n>Max: _ - +0 0\n#rack1 _`;
  expect(summary(gcg)).toEqual([37, 0]);
  expect(parseGcg(gcg).game.position.seats.map(({ rack }) => rack)).toEqual([{}, {}]);
});

test.each([
  ['GERMAN', 'german', 'MY +26'],
  ['Français', 'french', 'KA +22'],
  ['spanish', 'spanish', 'ÑU +18'],
  ['french', 'english', 'KA +12'],
])('#lexicon %s is on %s tiles where 8H %s', (list, tiles, play) => {
  const { game, problems } = parseGcg(`#lexicon ${list}\n>Ida: 8H ${play}`);
  expect([game.rules.tileSet.name, problems]).toEqual([tiles, []]);
});

test('a bingo that is challenged off shows its whole rack to the player on turn', () => {
  const lines = '>Ida: AEHIRTZ 8B ZAITHER +108 108\n>Ida: AEHIRTZ -- -108 0\n#rack2 AEOTUUV';
  const { shownTiles } = parseGcg(HEAD + lines).game.view();
  expect(shownTiles.map((tiles) => tiles.toSorted().join('')).toSorted()).toEqual(['', 'AEHIRTZ']);
});

test('a failed challenge may cost the challenger points', () => {
  const gcg = `${OPENING}>Max: AEOTUUV (challenge) -5 -5\n>Max: AEOTUUV 9G AT +11 6`;
  expect([summary(gcg), summary(formatGcg(parseGcg(gcg).game))]).toEqual([
    [32, 6],
    [32, 6],
  ]);
});

test.each([
  ['>Max: AKKT 9G AT +11 11', 'AKKT is taken as unknown: the set has one K.'],
  ['#rack2 AZ', 'AZ is taken as unknown: the set has one Z, with 1 on the board.'],
  ['#rack2 ???A', '???A is taken as unknown: the set has 2 blanks.'],
  ['#rack2 ABCDEFGI', 'ABCDEFGI is taken as unknown: the rack holds only 7.'],
  ['>Max: ZZZZZZZ - +0 0', undefined],
])(
  'the rack in %s is no problem, and is remarked on unless it is a placeholder',
  (line, remark) => {
    const { game, problems } = parseGcg(OPENING + line);
    expect(problems).toEqual([]);
    expect(impossibleRacks(game)).toMatchObject(
      remark ? [{ turn: 2, message: `Max's rack ${remark}` }] : [],
    );
  },
);

test.each([
  ['AEOTUUV 9G AT +11 1l', '"1l"'],
  ['AEOTUUV 9G AT', '"9G AT"'],
  ['AEOT UUV 9G AT +11 11', '"AEOT UUV 9G AT"'],
  ['AEOTUUV 9GG7 AT +11 11', '"9GG7 AT"'],
])('the refusal of %s quotes %s, however long the line', (rest, part) => {
  expect(() => parseGcg(`${OPENING}>Max:${' '.repeat(50)}${rest}`)).toThrow(`Line 4: ${part}`);
});
