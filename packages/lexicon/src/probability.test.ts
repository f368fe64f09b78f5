import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal, seeded, word } from '../test/fixtures.js';
import {
  buildLexicon,
  probabilityRanks,
  searchWords,
  sortByProbability,
  wordDraw,
} from './index.js';

/** Tries every handful of the bag, in which each tile is a thing of its own. */
function drawsThatMake(letters: string, bag: string) {
  let draws = 0;
  for (let picked = 0; picked < 2 ** bag.length; picked++) {
    const hand = [...bag].filter((_, at) => picked & (1 << at));
    if (hand.length !== letters.length) continue;
    const lacking = hand.reduce((left, tile) => left.replace(tile, ''), letters);
    if (lacking.length === hand.filter((tile) => tile === '?').length) draws++;
  }
  return draws;
}

test.each([0, 1, 2, 3])('combinations agree with brute force, with %i blanks', (blanks) => {
  const counts = { A: 3, B: 1, C: 2, E: 3, Z: 0 };
  const tiles = Object.entries(counts).map(([tile, count]) => ({ tile, count, value: 1 }));
  const bag = tiles.map(({ tile, count }) => tile.repeat(count)).join('') + '?'.repeat(blanks);
  let possible = 0;
  const property = fc.property(word(), (letters) => {
    const { combinations } = wordDraw(letters, { name: 'small', blanks, tiles });
    expect(combinations).toBe(drawsThatMake(letters, bag));
    if (combinations > 0) possible++;
  });
  fc.assert(property, { ...seeded, numRuns: 80 });
  expect(possible).toBeGreaterThan(10);
});

const sorted = (words, tileSet?) =>
  sortByProbability(searchWords(buildLexicon(words, { tileSet }), {}), tileSet).map((m) => m.word);

test('ties go by alphagram, then word', () => {
  expect(sorted(['tab', 'cat', 'bat', 'act', 'tea'])).toEqual(['TEA', 'BAT', 'TAB', 'ACT', 'CAT']);
});

test('a long word has more draws than a short one, and is still less likely', () => {
  expect(wordDraw('retains').combinations).toBeGreaterThan(wordDraw('at').combinations);
  expect(sorted(['pizzazz', 'retains', 'at'])).toEqual(['AT', 'RETAINS', 'PIZZAZZ']);
});

test("an alphagram is in the tile set's order, and finds its word again", () => {
  const lexicon = buildLexicon(['hacer', 'chal', 'leal', 'llave'], { tileSet: 'es' });
  expect(wordDraw('leal', 'es').alphagram).toBe('AEL L');
  expect(wordDraw('bär', 'de').alphagram).toBe('ÄBR');
  for (const each of lexicon.words()) {
    const found = searchWords(lexicon, { anagram: wordDraw(each, 'es').alphagram });
    expect(found).toMatchObject([{ word: each }]);
  }
});

test('a rank is among the words of one length', () => {
  const rankOf = probabilityRanks(buildLexicon(['zax', 'eat', 'qi', 'at', 'tea']));
  expect(['tea', 'QI', 'zax', 'at', 'tax', '!'].map(rankOf)).toEqual([
    ...[2, 2, 3, 1],
    ...[undefined, undefined],
  ]);
});

test('words are not weighed by a bag that lacks their tiles', () => {
  const matches = searchWords(buildLexicon(['kilo']), {});
  expect(refusal(() => sortByProbability(matches, 'es')).code).toBe('wrong-tile-set');
});
