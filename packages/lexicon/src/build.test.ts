import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasSharedData, sharedData } from '../../../test/shared-data.js';
import { refusal, seeded, tileSetOf, word, wordList } from '../test/fixtures.js';
import {
  buildLexicon,
  Lexicon,
  LEXICON_LIMITS,
  parseWordList,
  readKwg,
  writeKwg,
} from './index.js';

function paths({ nodes, alphabet }, first, prefix = '') {
  const found = [];
  for (let at = first; at > 0; at = nodes[at] & (1 << 22) ? 0 : at + 1) {
    const path = prefix + (alphabet[(nodes[at] >>> 24) - 1] ?? '·');
    if (nodes[at] & (1 << 23)) found.push(path);
    found.push(...paths({ nodes, alphabet }, nodes[at] % 2 ** 22, path));
  }
  return found;
}
const gaddagPaths = (lexicon) => paths(lexicon, lexicon.nodes[1] % 2 ** 22).sort();

test('a lexicon holds exactly what a Set of its words does', () => {
  const property = fc.property(
    wordList,
    fc.array(word(0)),
    fc.boolean(),
    (words, others, gaddag) => {
      const set = new Set(words);
      const lexicon = buildLexicon(words, { gaddag });
      expect([...lexicon.words()]).toEqual([...set].sort());
      expect([lexicon.size, lexicon.hasGaddag]).toEqual([set.size, gaddag]);
      const probes = [...words, ...others, ...words.map((each) => each.slice(0, -1))];
      expect(probes.map((p) => lexicon.has(p.toLowerCase()))).toEqual(
        probes.map((p) => set.has(p)),
      );
    },
  );
  fc.assert(property, seeded);
});

test('in the GADDAG, CARE is ERAC, RAC·E, AC·RE and C·ARE', () => {
  expect(gaddagPaths(buildLexicon(['care']))).toEqual(['AC·RE', 'C·ARE', 'ERAC', 'RAC·E']);
});

test('the GADDAG holds every split of every word, and nothing else', () => {
  const splits = (each) =>
    [...each].map((_, at) => {
      const rest = each.slice(at + 1);
      return [...each.slice(0, at + 1)].reverse().join('') + (rest && `·${rest}`);
    });
  const property = fc.property(wordList, (words) => {
    expect(gaddagPaths(buildLexicon(words))).toEqual([...new Set(words)].flatMap(splits).sort());
  });
  fc.assert(property, seeded);
});

test('words share their endings', () => {
  const lexicon = buildLexicon(['tap', 'taps', 'top', 'tops'], { gaddag: false });
  expect(lexicon.nodes).toHaveLength(2 + 'TAOPS'.length);
});

test('the order of the words does not change the file', () => {
  const property = fc.property(wordList, (words) => {
    expect(buildLexicon(words.toReversed()).nodes).toEqual(buildLexicon(words).nodes);
  });
  fc.assert(property, seeded);
});

test('a word has 2 to 50 tiles', () => {
  const lexicon = buildLexicon(['', 'A', 'AB', 'A'.repeat(50), 'B'.repeat(51)]);
  expect([...readKwg(writeKwg(lexicon)).words()]).toEqual(['A'.repeat(50), 'AB']);
  expect(lexicon.has('A'.repeat(51))).toBe(false);
});

test('a lone long tile is no word', () => {
  expect([...buildLexicon(['ch', 'che'], { tileSet: 'es' }).words()]).toEqual(['CHE']);
});

test('words split into tiles by longest match', () => {
  const tileSet = tileSetOf('A', 'L', 'L·L', 'N', 'NY');
  const lexicon = buildLexicon(['any', 'al·la', 'lla', 'ay'], { tileSet });
  expect([...lexicon.words()]).toEqual(['AL·LA', 'ANY', 'LLA']);
  expect(['A[NY]', 'Al·lA', 'AN'].map((each) => lexicon.has(each))).toEqual([true, true, false]);
});

test('an empty lexicon holds nothing', () => {
  const lexicon = buildLexicon([]);
  expect([lexicon.size, lexicon.has('AA'), [...lexicon.words()]]).toEqual([0, false, []]);
});

test('progress rises to 1', () => {
  const seen = [];
  buildLexicon(['cat', 'dog', 'emu'], { onProgress: (fraction) => seen.push(fraction) });
  expect(seen.length).toBeGreaterThan(3);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toBe(1);
});

test('a lexicon posted to a worker shares its nodes', () => {
  const shared = buildLexicon(['año'], { tileSet: 'es', name: 'mine' }).shared();
  const copy = new Lexicon(structuredClone(shared));
  expect([copy.name, copy.has('AÑO')]).toEqual(['mine', true]);
  expect(copy.nodes.buffer).toBeInstanceOf(SharedArrayBuffer);
});

test('the fingerprint follows the words and nothing else', () => {
  const property = fc.property(wordList, word(), (words, extra) => {
    const { fingerprint } = buildLexicon(words);
    const other = buildLexicon([extra, ...words], { gaddag: false, name: 'other' });
    expect(other.fingerprint === fingerprint).toBe(words.includes(extra));
  });
  fc.assert(property, seeded);
});

test('fingerprints in old saves stay right', () => {
  expect(buildLexicon(['cat', 'cats', 'dog']).fingerprint).toBe('81873d98de8aa9d3');
});

test('a list beyond the 22-bit index is refused with that reason', () => {
  let state = 1;
  const letter = () => String.fromCharCode(65 + ((state = (state * 48271) % 2147483647) % 26));
  const words = Array.from({ length: 5000 }, () => Array.from({ length: 50 }, letter).join(''));
  const error = refusal(() => buildLexicon(words));
  expect(error).toMatchObject({
    code: 'graph-too-large',
    message: expect.stringContaining('22-bit'),
  });
});

test('an endless source of words is refused at the limit', () => {
  let given = 0;
  const endless = { [Symbol.iterator]: () => ({ next: () => (given++, { value: 'AA' }) }) };
  expect(refusal(() => buildLexicon(endless)).code).toBe('list-too-large');
  expect(given).toBe(LEXICON_LIMITS.words + 1);
});

test('an unknown language is named as the fault', () => {
  expect(refusal(() => buildLexicon([], { tileSet: 'xx' })).code).toBe('wrong-tile-set');
});

describe.skipIf(!hasSharedData)('ENABLE', () => {
  test('every word survives building, writing and reading', () => {
    const { words } = parseWordList(readFileSync(sharedData('enable1.txt'), 'utf8'));
    expect(words).toHaveLength(172_823);
    expect([...readKwg(writeKwg(buildLexicon(words))).words()].join()).toBe(words.join());
  });
});

test.each(['cat\ndog', undefined])('%j is refused, and not taken for a list', (words) => {
  expect(() => buildLexicon(words)).toThrow(/as an array.*parseWordList/);
});
