import { SPANISH_TILES } from '@tilerack/scoring';
import { CLASSIC_RULES, withTileSet } from '@tilerack/scrabble-utils';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatCgp, NotationError, parseCgp, viewOfCgp } from './index.js';

const board = (row8: string) => `${'15/'.repeat(7)}${row8}${'/15'.repeat(7)}`;
const WINDY = `${board('3WINDy7')} ADEEGIL/ -3/24 1 lex NWL23; ours two words;`;

it('a position is written back as it was read, unknown operations included', () => {
  expect(formatCgp(parseCgp(WINDY))).toBe(WINDY);
});

it('the unseen tiles are the set less the board and the rack', () => {
  const { unseen, bagSize, scores, scorelessTurns } = viewOfCgp(parseCgp(WINDY));
  expect(unseen).toMatchObject({ '?': 1, Y: 2, W: 1, E: 10 });
  expect({ bagSize, scores, scorelessTurns }).toEqual({
    bagSize: 81,
    scores: [-3, 24],
    scorelessTurns: 1,
  });
});

it('only brackets make a long tile', () => {
  const text = `${board('7[ch]O6')} CH[LL]Ñ/ 0/0 0`;
  const view = viewOfCgp(
    parseCgp(text.normalize('NFD')),
    withTileSet(CLASSIC_RULES, SPANISH_TILES),
  );
  expect(view.rack).toEqual({ C: 1, H: 1, LL: 1, Ñ: 1 });
  expect(view.board[7]![7]).toBe('ch');
  expect(formatCgp(parseCgp(text))).toBe(text);
});

it.each([
  ['', 'board field is missing'],
  ['15/15 A/ 0/0 0', 'board field must have 15 rows, not 2'],
  [`${board('14')} A/ 0/0 0`, 'board field must have 15 squares in row 8, not 14'],
  [`${board('99999999999')} A/ 0/0 0`, 'board field has more than 50 squares in row 8'],
  [`${board('7?7')} A/ 0/0 0`, 'board field has "?" in row 8'],
  [`${board('7Ñ7')} A/ 0/0 0`, 'board field has "Ñ" at H8'],
  [`${board('6abc6')} A/ 0/0 0`, 'board field makes 3 of the blank'],
  [`${board('7Q7')} Q/ 0/0 0`, 'racks field makes 2 of Q'],
  [`${board('15')} A 0/0 0`, 'racks field must be 2 to 4 racks'],
  [`${board('15')} A1/ 0/0 0`, 'racks field has "1"'],
  [`${board('15')} ABCDEFGH/ 0/0 0`, 'racks field has a rack of 8'],
  [`${board('15')} A/ 0 0`, 'scores field must be 2 whole numbers'],
  [`${board('15')} A/ 0/0`, 'zeros field is missing'],
  [`${board('15')} A/ 0/0 -1`, 'zeros field'],
  [`${board('15')} A/ 0/0 0 7;`, 'operations field'],
])('an error names its field: %#', (text, message) => {
  expect(() => viewOfCgp(parseCgp(text))).toThrow(message);
});

it('a damaged position gives a view or a NotationError', () => {
  const edit = fc.tuple(
    fc.nat(WINDY.length),
    fc.nat(3),
    fc.constantFrom('', ...'/ 09[]?;aQßÑ-\0😀'),
  );
  const seen = { read: 0, refused: 0 };
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const text = edits.reduce(
        (cgp, [at, cut, put]) => cgp.slice(0, at) + put + cgp.slice(at + cut),
        WINDY,
      );
      try {
        viewOfCgp(parseCgp(text));
        seen.read++;
      } catch (error) {
        seen.refused++;
        expect(error).toBeInstanceOf(NotationError);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(Math.min(seen.read, seen.refused)).toBeGreaterThan(300);
});
