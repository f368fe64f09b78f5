import { expect, test } from 'vitest';
import { createSpeller, type Language, TILE_SETS } from './index.js';

const spell = (language: Language, text: string) =>
  createSpeller(TILE_SETS[language].tiles.map(({ tile }) => tile))(text)?.join(' ');

test.each(['NFC', 'NFD'])(
  'in Spanish BAÑO keeps its Ñ and CANCION loses its accent (%s)',
  (form) => {
    expect(spell('es', 'BAÑO'.normalize(form))).toBe('B A Ñ O');
    expect(spell('es', 'canción'.normalize(form))).toBe('c a n c i o n');
  },
);

test('French drops accents and spells ligatures as two tiles', () => {
  expect(['CŒUR', 'ÉTÉ', 'ÇA', 'NÆVI'].map((word) => spell('fr', word))).toEqual([
    'C O E U R',
    'E T E',
    'C A',
    'N A E V I',
  ]);
});

test('German keeps its umlauts, and ß is SS in the case of its neighbours', () => {
  expect(['GRÖßE', 'FUß', 'süß'].map((word) => spell('de', word))).toEqual([
    'G R Ö S S E',
    'F U S S',
    's ü s s',
  ]);
});

test('words split by longest match, and brackets mark one tile', () => {
  const catalan = createSpeller(['A', 'L', 'L·L', 'N', 'NY']);
  expect(catalan('AL·LANYL')).toEqual(['A', 'L·L', 'A', 'NY', 'L']);
  expect(catalan('AY')).toBeUndefined();
  expect(spell('es', '[C]H[ch]')).toBe('C H ch');
  expect(spell('es', '[CH')).toBeUndefined();
});
