import { ENGLISH_TILES, SPANISH_TILES } from '@tilerack/scoring';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  formatMove,
  formatTiles,
  NotationError,
  parseMove,
  parseTiles,
  parseTypedMove,
} from './index.js';

const CATALAN = {
  name: 'catalan',
  blanks: 2,
  tiles: ['A', 'L', 'L·L', 'N', 'NY'].map((tile) => ({ tile, count: 3, value: 1, vowel: false })),
};
const TILE_SETS = [SPANISH_TILES, CATALAN];

it('the row comes first across, the column first down, and columns go on past Z', () => {
  expect(parseMove('8d WO.d', ENGLISH_TILES)).toMatchObject({ row: 7, col: 3, direction: 'right' });
  expect(parseMove('AX50 OK', ENGLISH_TILES)).toMatchObject({
    row: 49,
    col: 49,
    direction: 'down',
  });
});

it.each(['-', '-3', '-?QV'])('%s is read and written back', (text) => {
  expect(formatMove(parseMove(text, ENGLISH_TILES))).toBe(text);
});

it('a word splits by longest match, and a rack only where it must', () => {
  expect(parseMove('8H CHOcho', SPANISH_TILES).tiles).toEqual(['CH', 'O', 'ch', 'o']);
  expect(parseTiles('LL', SPANISH_TILES)).toEqual(['L', 'L']);
  expect(parseTiles('nyl·ll', CATALAN)).toEqual(['NY', 'L·L', 'L']);
});

it.each(['', '8D', 'D WORD', '88 WORD', '8D TWO WORDS', '8D Q?', '8D A1', '8D [CH', '-A.', '-0'])(
  '%j is refused',
  (text) => expect(() => parseMove(text, ENGLISH_TILES)).toThrow(NotationError),
);

it.each(TILE_SETS)('any play or rack of $name tiles is read back as written', (tileSet) => {
  const faces = tileSet.tiles.map(({ tile }) => tile);
  const some = (...tiles: string[]) => fc.array(fc.constantFrom(...tiles), { minLength: 1 });
  const play = fc.record({
    type: fc.constant('play'),
    row: fc.nat(49),
    col: fc.nat(49),
    direction: fc.constantFrom('right', 'down'),
    tiles: some('.', ...faces, ...faces.map((face) => face.toLowerCase())),
  });
  fc.assert(
    fc.property(play, some('?', ...faces), (move, rack) => {
      expect(parseMove(formatMove(move, tileSet), tileSet)).toEqual(move);
      expect(parseTiles(formatTiles(rack), tileSet)).toEqual(rack);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it.each([
  [parseMove, /must be a tile set/],
  [parseTiles, /must be a tile set/],
  [parseTypedMove, /must be a player's view/],
])('a reader says what its missing second argument should be', (parse, message) => {
  expect(() => parse('8H QI')).toThrow(message);
});
