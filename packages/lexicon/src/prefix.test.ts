import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded, word, wordList } from '../test/fixtures.js';
import { buildLexicon } from './index.js';

test('a prefix finds the words that begin with it, and no others', () => {
  let found = 0;
  const property = fc.property(wordList, word(0), (words, text) => {
    const lexicon = buildLexicon(words);
    const prefix = text.slice(0, 3);
    const expected = [...new Set(words)].filter((each) => each.startsWith(prefix)).sort();
    const walked = [...prefix].reduce((at, tile) => at?.next(tile.toLowerCase()), lexicon.root);
    expect([...lexicon.words(prefix.toLowerCase())]).toEqual(expected);
    expect(lexicon.hasPrefix(prefix)).toBe(expected.length > 0);
    expect(walked?.isWord).toBe(expected.length > 0 ? expected[0] === prefix : undefined);
    expect(walked?.nextTiles() ?? []).toEqual([
      ...new Set(expected.flatMap((each) => each[prefix.length] ?? [])),
    ]);
    if (expected.length > 0) found++;
  });
  fc.assert(property, seeded);
  expect(found).toBeGreaterThan(50);
});

test('text may end inside a long tile, and a walk takes whole tiles', () => {
  const lexicon = buildLexicon(['calle', 'canción', 'churro'], { tileSet: 'es' });
  expect([...lexicon.words('c')]).toEqual(['CALLE', 'CANCION', 'CHURRO']);
  expect([...lexicon.words('canció')]).toEqual(['CANCION']);
  expect([lexicon.hasPrefix('cal'), lexicon.hasPrefix('k')]).toEqual([true, false]);
  expect(lexicon.root.nextTiles()).toEqual(['C', 'CH']);
  expect(lexicon.root.next('c').next('h')).toBeUndefined();
});

test('an empty list has no prefix', () => {
  expect([buildLexicon([]).hasPrefix(''), [...buildLexicon([]).words()]]).toEqual([false, []]);
});
