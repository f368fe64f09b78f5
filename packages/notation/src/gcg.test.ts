import { readdirSync, readFileSync } from 'node:fs';
import { decodeText } from '@tilerack/lexicon';
import { FRENCH_TILES } from '@tilerack/scoring';
import {
  CLASSIC_RULES,
  Game,
  type GameEvent,
  TOURNAMENT_RULES,
  withTileSet,
} from '@tilerack/scrabble-utils';
import { describe, expect, test } from 'vitest';
import { hasSharedData, sharedData } from '../../../test/shared-data.js';
import { randomGame, RULES } from '../test/games.js';
import { isPragma, readEntries } from './gcg-lines.js';
import { restoreEntries } from './gcg-restore.js';
import { FILE_LIMITS, formatGcg, formatSave, parseGcg, parseSave, parseTileSet } from './index.js';

const HEAD = '#player1 Ann Ann\n#player2 Bo Bo\n';
const OPENING = `${HEAD}>Ann: DINNWYZ 8D WINDY +32 32\n>Bo: ADEEGIL 7C DALE +16 16\n`;
const throughSave = (game: Game) => formatGcg(parseSave(formatSave({ game })).game);
/** Its lines, but for spacing and the encoding. */
const linesOf = (gcg: string) =>
  gcg
    .split(/\r?\n/)
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter((line) => line && !line.startsWith('#character-encoding'));

/** The record as the reader takes it in: with stand-ins replaced, and in the order of its seats. */
function contentOf(gcg: string) {
  return restoreEntries(readEntries(gcg))
    .map((entry) =>
      isPragma(entry)
        ? `#${entry.name} ${entry.text}`
        : `>${entry.nick}: ${entry.rack} ${entry.action} ${entry.score < 0 ? '' : '+'}${entry.score}`,
    )
    .flatMap(linesOf);
}

function expectSameContent(written: string[], given: string[]) {
  const inOrder = (lines: string[]) => lines.filter((line) => /^(>|#note)/.test(line));
  expect([written.toSorted(), inOrder(written)]).toEqual([given.toSorted(), inOrder(given)]);
}

function readsAndKeeps(gcg: string) {
  const { game, problems } = parseGcg(gcg);
  expect(problems).toEqual([]);
  expectSameContent(contentOf(throughSave(game)), contentOf(gcg));
  expect(parseGcg(throughSave(game))).toMatchObject({
    problems: [],
    game: { scores: game.scores },
  });
  return game;
}

describe('what real records hold', () => {
  test.each([
    [
      'a pass and a bonus with no rack',
      '>Bo:  (challenge) +5 21\n>Ann:  - +0 32\n>Bo:  - +0 21',
      [32, 21],
    ],
    ['a play with no rack', '>Ann: E3 JAVE..N +34 66', [66, 16]],
    ['a partial rack', '>Ann: OS E3 JAVE..N +34 66', [66, 16]],
    ['a placeholder rack', '>Ann: EEEEEEE E3 JAVE..N +34 66\n>Bo: ??????? -Q +0 16', [66, 16]],
    ['a withdrawn play', '>Bo: ADEEGIL -- -16 0\n>Ann: AT 9G AT +12 44', [44, 0]],
    ['overtime below zero', '>Bo: DEI (time) -20 -4', [32, -4]],
    ['the last racks', '#rack1 NVZ\n#rack2 DEI', [32, 16]],
    [
      'notes of several lines, and unknown pragmas',
      '#note one\n\n  two\n> quoted\n#tag x y\n#incomplete',
      [32, 16],
    ],
  ])('%s', (_, lines, scores) => {
    expect(readsAndKeeps(OPENING + lines).scores).toEqual(scores);
  });

  test('-4 is an exchange of four unknown tiles', () => {
    const game = readsAndKeeps(`${OPENING}>Ann:  - +0 32\n>Bo: EIIU -4 +0 16`);
    expect(game.events.at(-1)).toEqual({ type: 'exchange', player: 1, tiles: [], unseen: 4 });
  });

  test.each(['E3 JAVELIN', 'e3 JAVE(LI)N', 'E3\tJAVEliN'])(
    'tiles played through may be written as in %s',
    (move) => {
      expect(parseGcg(`${OPENING}>Ann:   AEJNRTV ${move}  +34   66`)).toMatchObject({
        problems: [],
        game: { scores: [66, 16] },
      });
    },
  );

  test('+-10 is a loss', () => {
    expect(parseGcg(`${OPENING}>Bo: DEI (time) +-10 6`)).toMatchObject({
      problems: [],
      game: { scores: [32, 6] },
    });
  });

  test('the second player may move first, and nicknames are kept beside names', () => {
    const game = readsAndKeeps('#player1 1 Ann Lee\n#player2 b:o Bo\n>b:o: IQ 8H QI +22 22');
    expect([game.setup.players, game.scores]).toEqual([
      ['Ann Lee', 'Bo'],
      [0, 22],
    ]);
  });

  test('the tiles follow the named set or list, and long ones may be between bars', () => {
    expect(parseGcg('#lexicon FRA24\n>A: KA 8H KA +22 22').problems).toEqual([]);
    expect(parseGcg('#tile-distribution Spanish\n>A: |CH|E 8H |CH|E +12 12').problems).toEqual([]);
  });
});

describe('endings', () => {
  const tiles =
    '{"blanks":0,"tiles":[{"tile":"A","count":3,"value":1},{"tile":"Z","count":1,"value":10}]}';
  const playedOut = `${HEAD}#rules {"extends":"tournament","tileSet":${tiles},"rackSize":2}\n>Ann: AA 8H AA +54 54\n`;

  test.each([
    ['twice the rack', '>Ann: (AZ) +22 76', [76, 0]],
    ['the box rule', '>Ann: (AZ) +11 65\n>Bo: AZ (AZ) -11 -11', [65, -11]],
    ['the box rule, the other way round', '>Bo: AZ (AZ) -11 -11\n>Ann: (AZ) +11 65', [65, -11]],
    ['a club where only the one who went out gains', '>Ann: (AZ) +11 65', [65, 0]],
    ['a club where only the other loses', '>Bo: AZ (AZ) -11 -11', [54, -11]],
    [
      'a lost challenge and a bonus after the count',
      '>Ann: (AZ) +22 76\n>Ann: (challenge) +5 81\n>Bo: AZ - +0 0',
      [81, 0],
    ],
  ])('%s is no problem, and its totals survive', (_, lines, scores) => {
    const { game, problems } = parseGcg(playedOut + lines);
    expect([problems, game.scores, game.isOver]).toEqual([[], scores, true]);
    expect(linesOf(throughSave(game)).slice(4)).toEqual(linesOf(lines));
  });

  test('a count that the record left off is not added to it', () => {
    const written = throughSave(parseGcg(playedOut).game);
    expect(linesOf(written).slice(3)).toEqual(['>Ann: AA 8H AA +54 54']);
    expect(parseGcg(written).game.scores).toEqual([76, 0]);
  });

  test.each(['', '>Ann: () +22 76'])(
    'a game played out with its last racks left off is finished from the board',
    (last) => {
      const { game, problems } = parseGcg(playedOut + last);
      expect([problems, game.events.at(-1)]).toMatchObject([
        [],
        { type: 'out', player: 0, tiles: ['A', 'Z'], score: 22 },
      ]);
    },
  );

  test('a count that no rule gives, or of the wrong tiles, is a problem', () => {
    expect(parseGcg(`${playedOut}>Ann: (AZ) +30 84`).problems).toEqual([
      { line: 5, message: 'The tiles AZ count 22, but the record has 30.' },
    ]);
    expect(parseGcg(`${playedOut}>Ann: (Z) +20 74`).problems).toEqual([
      { line: 5, message: 'The tiles left are AZ, not Z.' },
    ]);
  });
});

describe('problems', () => {
  const problems = (gcg: string) =>
    parseGcg(gcg).problems.map(({ line, message }) => `${line}: ${message}`);

  test.each([
    ['+30 30', '+34 64'],
    ['+30 32', '+34 66'],
  ])('a wrong score (%s) gives its line and both figures, once', (first, second) => {
    const gcg = `${OPENING.replace('+32 32', first)}>Ann: E3 JAVE..N ${second}`;
    expect(problems(gcg)).toEqual(['3: 8D WINDY scores 32, but the record has 30.']);
  });

  test.each(['+34 67', '+34 66'])('so does a wrong total, carried on or not (%s)', (second) => {
    const gcg = `${OPENING.replace('+32 32', '+32 33')}>Ann: E3 JAVE..N ${second}`;
    expect(problems(gcg)).toEqual(["3: Ann's total comes to 32, but the record has 33."]);
  });

  test('a wrong rack or a missing turn is named, and the replay goes on', () => {
    expect(problems(`${OPENING}>Ann: AEIOUST E3 JAVE..N +34 66\n>Ann: - +0 66`)).toEqual([
      '5: The rack AEIOUST does not hold JAVEN.',
      "6: Bo's turn is missing before this one.",
    ]);
  });

  test('an illegal play stops the replay', () => {
    expect(parseGcg(`${OPENING}>Ann: 1A AT +6 38\n>Bo: - +0 99`)).toMatchObject({
      stoppedAt: 5,
      problems: [{ line: 5 }],
      game: { scores: [32, 16] },
    });
  });

  test.each([
    ['', /empty/],
    ['just words', /not a GCG/],
    [`${OPENING}>Ann: AEJNRTV E3 JAV`, /Line 5: .* is not an event/],
    [`${OPENING}#note x\n>Ann: AEJNRTV E3 JAVE..N`, /Line 6: .* is not an event/],
    [`${OPENING}>Cy: - +0 0`, /Line 5: No #player line names "Cy"/],
    [`${OPENING}>Ann: Ć - +0 32`, /Line 5: The english set has no tile "Ć"/],
    [OPENING + OPENING, /Line 5: .* one game/],
    [`#character-encoding ISO8859-6\n${OPENING}`, /Line 1: .*ISO8859-6/],
    [`#board-layout SuperCrosswordGame\n${OPENING}`, /Line 1: .*rules file/],
    [`#rules {"layout":"board.txt"}\n${OPENING}`, /Line 1: .*no file can be read/],
    [OPENING.padEnd(FILE_LIMITS.gcg + 1), /limit .* 1,000,000/],
    [OPENING + '#a\n'.repeat(FILE_LIMITS.gcgEntries), /limit .* 10,000/],
  ])('text that cannot be read is refused with its cause: %#', (gcg, message) => {
    expect(() => parseGcg(gcg)).toThrow(message);
  });
});

describe('writing', () => {
  const scored = (events: readonly GameEvent[]) =>
    events.flatMap((event) =>
      'player' in event && event.type !== 'rack'
        ? [[event.type, event.player, 'score' in event && event.score]]
        : [],
    );

  test.each(RULES)(
    'random games under $name rules come back with every event, and the same winner',
    (rules) => {
      for (const seed of [1, 2, 3]) {
        const original = randomGame(rules, seed);
        const gcg = formatGcg(original);
        const { game, problems } = parseGcg(gcg);
        expect([problems, scored(game.events), game.winners]).toEqual([
          [],
          scored(original.events),
          original.winners,
        ]);
        expect(throughSave(game)).toBe(gcg);
      }
    },
  );

  test('only a game that needs our pragmas gets them', () => {
    const pragmas = (rules: typeof CLASSIC_RULES, players = ['A', 'B']) =>
      linesOf(formatGcg(new Game({ rules, players, racks: 'recorded' }))).slice(2);
    expect([pragmas(CLASSIC_RULES), pragmas({ ...TOURNAMENT_RULES, challenge: 'five' })]).toEqual([
      [],
      [],
    ]);
    expect(pragmas(withTileSet(CLASSIC_RULES, FRENCH_TILES))).toEqual([
      '#tile-distribution french',
    ]);
    expect(pragmas({ ...CLASSIC_RULES, bingoBonus: 35 }, ['A', 'B', 'C'])).toEqual([
      '#player3 C C',
      '#rules {"extends":"classic","bingoBonus":35}',
    ]);
  });

  test('English tiles are named where the name of the list suggests others', () => {
    const game = new Game({ players: ['A', 'B'], wordList: { name: 'ods8' } });
    expect(parseGcg(formatGcg(game)).game.rules.tileSet.name).toBe('english');
  });

  test('a resignation and an allowed word travel as notes', () => {
    const game = readsAndKeeps(
      `${HEAD}#player3 Cy Cy\n#note [resigns] Ann\n#note [allowed word] ZZZ\n>Bo: IQ 8H QI +22 22`,
    );
    expect(game.position).toMatchObject({
      allowedWords: ['ZZZ'],
      seats: [{ resigned: true }, {}, {}],
    });
  });

  test.each(['\n', '\r', '\r\n  ', '\u2028', '\x85'])(
    'names and notes cannot inject a line with %j',
    (lineEnd) => {
      const forged = `x\x1b[2J${lineEnd}>Bo: - +0 99${lineEnd}#player2 Eve Eve`;
      const game = new Game({
        players: [forged, forged],
        racks: 'recorded',
        wordList: { name: forged },
      });
      for (const label of [undefined, 'title', 'rules', forged])
        game.apply({ type: 'note', text: forged, label });
      game.apply({ type: 'note', text: '[resigns] Bo' });
      game.move({ type: 'pass' });
      const gcg = formatGcg(game);
      expect(gcg).not.toMatch(/(?!\n)[\p{Cc}\u2028]/u);
      expect(gcg.match(/^\s*(>|#player)/gm)).toHaveLength(3);
      expect(scored(parseGcg(gcg).game.events)).toEqual([['pass', 0, false]]);
    },
  );
});

describe.skipIf(!hasSharedData)('the reference records', () => {
  const read = (name: string) => decodeText(readFileSync(sharedData(name)));
  const names = hasSharedData
    ? readdirSync(sharedData('gcg')).filter((name) => !name.includes('weird'))
    : [];

  test.each(names)('%s replays to its totals, and keeps every line through a save', (name) => {
    const text = read(`gcg/${name}`);
    const tileSet = name.startsWith('polish')
      ? parseTileSet(read('layouts/polish.csv'), 'polish')
      : undefined;
    const { game, problems } = parseGcg(text, { tileSet });
    expect(problems).toEqual([]);
    // Tiles played through are always written as dots, whether or not they came so.
    const masked = (gcg: string) =>
      contentOf(gcg).map((line) =>
        line.replace(/(?<= (\d+[A-O]|[A-O]\d+) )\S+(?= \+)/, (word) => '_'.repeat(word.length)),
      );
    const written = throughSave(game);
    const ours = masked(written).filter((line) => !line.startsWith('#rules'));
    expectSameContent(ours, masked(text));
    expect(parseGcg(written)).toMatchObject({ problems: [], game: { scores: game.scores } });
    expect(parseGcg(written).game.position.board).toEqual(game.position.board);
  });
});
