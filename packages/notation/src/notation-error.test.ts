import { ENGLISH_TILES } from '@tilerack/scoring';
import { CLASSIC_RULES, Game } from '@tilerack/scrabble-utils';
import { expect, test } from 'vitest';
import {
  formatSave,
  NotationError,
  parseCgp,
  parseGcg,
  parseLayout,
  parseMove,
  parseRules,
  parseSave,
  parseTileSet,
  viewOfCgp,
} from './index.js';

const SAVE = formatSave({ game: new Game({ players: ['Ann', 'Bo'], seed: 1 }) });

test.each(
  [
    [() => parseMove('hello', ENGLISH_TILES), 'not-a-move'],
    [() => parseMove('8H A1', ENGLISH_TILES), 'unknown-tile'],
    [() => parseCgp('15 A'), 'bad-cgp'],
    [() => parseGcg(' '), 'empty'],
    [() => parseGcg('#player1 A\n>A: what'), 'bad-gcg', 2],
    [() => parseGcg('\n\n>A: Ñ 8H ÑA +0 0'), 'unknown-tile', 3],
    [() => parseRules('{\n"rackSize": 7,\n}'), 'bad-rules', 3],
    [() => parseRules('{ "rackSize": 0 }'), 'bad-rules'],
    [() => parseRules('{ "layout": "big" }'), 'not-built-in'],
    [() => parseLayout('0, 0\nx', 'x'), 'bad-layout'],
    [() => parseTileSet('A,a,9,1,1\nB,b,x,1,0', 'x'), 'bad-tile-set', 2],
    [() => parseSave('{}'), 'not-a-save'],
    [() => parseSave(SAVE.replace('"version": 1', '"version": 2')), 'newer-version'],
    [() => parseSave(SAVE.replace('"player":1', '"player":0')), 'damaged-save'],
    [() => parseSave(SAVE, new Set(['QI'])), 'bad-argument'],
    [() => parseSave(SAVE, { lexicon: new Set(['QI']) }), 'bad-argument'],
    [() => parseSave(SAVE, { words: ['QI'] }), 'bad-argument'],
    [() => parseGcg('>A: QI 8H QI +22 22', CLASSIC_RULES), 'bad-argument'],
    [() => parseGcg(Buffer.from('>A: QI 8H QI +22 22')), 'bad-argument'],
    [() => viewOfCgp('15/15 A/ 0/0 0'), 'bad-argument'],
  ].map(([act, code, line]) => [act, code, line]),
)('an error has its code, and its line if it has one: %#', (act, code, line) => {
  expect(act).toThrow(expect.objectContaining({ name: 'NotationError', code, line }));
});

test('an error can be made from a sentence alone', () => {
  expect(new NotationError('No.', { cause: 1 })).toMatchObject({
    message: 'No.',
    code: 'bad-text',
    cause: 1,
  });
});
