import { SPANISH_TILES } from '@tilerack/scoring';
import { describe, expect, test } from 'vitest';
import { board, play, refusal } from '../test/table.js';
import {
  CLASSIC_RULES,
  judgePlay,
  MULTIPLIERS_RULES,
  playFromTiles,
  SIMPLE_RULES,
  withTileSet,
} from './index.js';

const EMPTY_BOARD = board(0, 0, '.');
const WINDY = board(7, 3, 'W I N D Y');
const judge = (on: string[][], text: string, rules = CLASSIC_RULES) =>
  judgePlay(on, play(text), rules);
const scores = (...args: Parameters<typeof judge>) =>
  judge(...args).words.map(({ word, score }) => `${word} ${score}`);

describe('scoring', () => {
  test('letter premiums come first, then the word premium', () => {
    expect(judge(EMPTY_BOARD, '8D WINDY').words[0]).toMatchObject({
      points: [8, 1, 1, 2, 4],
      multiplier: 2,
      score: 32,
    });
  });

  test('a premium under an old tile does not count again', () => {
    expect(scores(WINDY, 'H8 .ES')).toEqual(['YES 6']);
  });

  test('a premium counts for both words through it', () => {
    expect(scores(WINDY, '9G OX')).toEqual(['OX 10', 'DO 4', 'YX 12']);
  });

  test('word premiums multiply each other', () => {
    expect(scores(board(0, 4, 'E'), '1A QUIZ.ERS')).toEqual([
      `QUIZEERS ${(10 + 1 + 1 + 20 + 4) * 9}`,
    ]);
  });

  test('a blank is worth 0, and still sets off a word premium', () => {
    expect(judge(EMPTY_BOARD, '8H qI').score).toBe(2);
    expect(scores(board(7, 7, 'q I'), 'H8 .AT')).toEqual(['QAT 2']);
  });

  test('seven tiles add 50 after the multipliers; seven squares do not', () => {
    expect(judge(EMPTY_BOARD, '8H RETAINS')).toMatchObject({ bonus: 50, score: 66 });
    expect(judge(WINDY, 'F8 .ASTIER').bonus).toBe(0);
  });

  test('under multipliers an old tile’s premium counts again', () => {
    expect(scores(WINDY, 'H8 .ES', MULTIPLIERS_RULES)).toEqual(['YES 18']);
  });
});

describe('words', () => {
  test('the main word takes in the tiles at both ends, spelt out or not', () => {
    const gap = board(
      6,
      5,
      `
      A . E
      T O N`,
    );
    for (const text of ['7G T', '7F ATE', '7F .T.']) {
      expect(judge(gap, text).play).toEqual(play('7F .T.'));
      expect(judge(gap, text).words.map(({ word }) => word)).toEqual(['ATE', 'TO']);
    }
  });

  test('one tile that makes only a cross word is that word, scored once', () => {
    expect(judge(WINDY, '9H A').play).toEqual(play('H8 .A'));
    expect(scores(WINDY, '9H A')).toEqual(['YA 5']);
  });

  test('a lone long tile is one tile, so no word and no cross word', () => {
    const rules = withTileSet(CLASSIC_RULES, SPANISH_TILES);
    expect(refusal(() => judge(EMPTY_BOARD, '8H [CH]', rules)).code).toBe('too-short');
    expect(scores(EMPTY_BOARD, '8H [CH]E', rules)).toEqual(['CHE 12']);
  });
});

describe('where a play may lie', () => {
  test.each([
    ['1A AT', 'misses-start', 'The first play must cover H8.'],
    ['8H A', 'too-short', 'The first play needs at least two tiles.'],
    ['8H A.T', 'gap', 'The word has a gap at I8.'],
    ['8H ABCDEFGHI', 'off-board', 'The word runs off the edge of the board.'],
    ['16H AT', 'off-board', 'The word starts off the board.'],
    ['8H AÑ', 'unknown-tile', 'This game has no tile "Ñ".'],
    [
      '8H A?',
      'unknown-tile',
      'This game has no tile "?". Play a blank as its letter, in lower case.',
    ],
  ])('%s is refused on an empty board as %s', (text, code, message) => {
    expect(refusal(() => judge(EMPTY_BOARD, text))).toMatchObject({ code, message });
  });

  test.each([
    ['9I AT', 'not-connected'],
    ['H8 NO', 'occupied'],
    ['8D WINDY', 'no-tiles'],
  ])('%s is refused beside WINDY as %s', (text, code) => {
    expect(refusal(() => judge(WINDY, text)).code).toBe(code);
  });

  test('under simple rules a play may go anywhere', () => {
    expect(scores(WINDY, '1A AT', SIMPLE_RULES)).toEqual(['AT 2']);
  });

  test('a blocked square takes no tile', () => {
    const layout = { name: 'wall', rows: ['  # '], start: { row: 0, col: 0 } };
    const error = refusal(() => judge([[...'    ']], '1A CAT', { ...CLASSIC_RULES, layout }));
    expect(error).toMatchObject({ code: 'blocked-square', squares: [{ row: 0, col: 2 }] });
  });

  test('dropped tiles must lie in one line, on free squares', () => {
    const drop = (...squares: [number, number][]) =>
      playFromTiles(
        WINDY,
        squares.map(([row, col]) => ({ row, col, tile: 'A' })),
      );
    expect(drop([8, 3], [6, 3])).toEqual(play('D7 A.A'));
    expect(refusal(() => drop([8, 3], [6, 4])).code).toBe('not-in-line');
    expect(refusal(() => drop([7, 3])).code).toBe('occupied');
  });
});
