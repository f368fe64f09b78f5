import { ENGLISH_TILES } from '@tilerack/scoring';
import { expect, test } from 'vitest';
import { parseLeavesCsv } from './leave-files.js';

test.each(['?,', 'ERS;', 'S', 'AB,none'])('a first row with no value, %s, is no heading', (row) => {
  expect(() => parseLeavesCsv(`${row}\nZ,5\n`, ENGLISH_TILES)).toThrow(/^Line 1: expected a leave/);
});

test.each(['Leaves,', 'LEAVE,VALUE', 'My leaves', 'sep=,', 'Total,5'])(
  'a heading or a sum, %s, is skipped',
  (row) => {
    expect([...parseLeavesCsv(`${row}\nZ,5\n`, ENGLISH_TILES).values]).toEqual([5]);
  },
);

test('swapped columns are named', () => {
  expect(() => parseLeavesCsv('value,leave\n8.5,S\n', ENGLISH_TILES)).toThrow(
    /^Line 2: the leave must be in the first column/,
  );
});

test.each(['\n', '\r\n', '\r'])('empty lines count in a line number, ended by %j', (end) => {
  const text = ['', 'S,8', '', '', 'Q,bad'].join(end);
  expect(() => parseLeavesCsv(text, ENGLISH_TILES)).toThrow(/^Line 5: /);
});
