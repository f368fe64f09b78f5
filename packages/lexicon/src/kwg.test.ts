import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, fileOf, ladder, node, refusal, seeded, wordList } from '../test/fixtures.js';
import { buildLexicon, LEXICON_LIMITS, readKwg, writeKwg } from './index.js';

const WORDS = ['ACE', 'ACES', 'ACRE', 'CARE', 'CARES', 'RACE', 'SCAR'];
const FILE = writeKwg(buildLexicon(WORDS));
const header = [node(0, 'last', 2), node(0, 'last')];

test('a written graph reads back the same', () => {
  const property = fc.property(wordList, (words) => {
    const lexicon = buildLexicon(words);
    const read = readKwg(writeKwg(lexicon));
    expect(read.nodes).toEqual(lexicon.nodes);
    expect([...read.words()]).toEqual([...new Set(words)].sort());
  });
  fc.assert(property, seeded);
});

test('bytes may be an ArrayBuffer, or lie at any offset', () => {
  expect([...readKwg(FILE.buffer).words()]).toEqual(WORDS);
  expect([...readKwg(Uint8Array.of(9, ...FILE).subarray(1)).words()]).toEqual(WORDS);
});

test("another program's DAWG gains a GADDAG, and has our fingerprint", () => {
  const file = fileOf(
    node(0, 'last', 1),
    node(1, 'last', 2),
    node(2, 'word'),
    node(4, 'word last'),
  );
  const lexicon = readKwg(file);
  expect([lexicon.hasGaddag, ...lexicon.words()]).toEqual([true, 'AB', 'AD']);
  expect(readKwg(file, { trusted: true }).fingerprint).toBe(buildLexicon(['ad', 'ab']).fingerprint);
});

test('one-tile words are dropped', () => {
  const file = fileOf(...header, node(1, 'word last', 3), node(2, 'word last'));
  expect([...readKwg(file).words()]).toEqual(['AB']);
});

test.each([
  ['no bytes', fileOf(), 'empty-list', /empty/],
  ['no words', fileOf(node(0, 'last'), node(0, 'last')), 'empty-list', /no words/],
  ['half a node', FILE.subarray(0, 18), 'damaged-kwg', /middle of a node/],
  ['no last sibling', fileOf(...header, node(1, 'word')), 'damaged-kwg', /cut short/],
  ['a pointer outside', fileOf(...header, node(1, 'last', 99)), 'damaged-kwg', /beyond its end/],
  [
    'a cycle',
    fileOf(...header, node(1, 'last', 3), node(2, 'word last', 2)),
    'damaged-kwg',
    /cycle/,
  ],
  [
    'falling tiles',
    fileOf(...header, node(2, 'word'), node(1, 'word last')),
    'damaged-kwg',
    /order/,
  ],
  ['a dead end', fileOf(...header, node(1, 'last')), 'damaged-kwg', /no word/],
  ['a separator in a word', fileOf(...header, node(0, 'word last')), 'damaged-kwg', /separator/],
  ['a tile beyond the set', fileOf(...header, node(27, 'word last')), 'wrong-tile-set', /27.*26/],
  [
    'a path of 100,000 tiles',
    new Uint8Array(Uint32Array.from(ladder(1e5)).buffer),
    'damaged-kwg',
    /longer/,
  ],
  ['2 ** 50 words', fileOf(...ladder(50)), 'list-too-large', /4,000,000/],
  ['too many nodes', new Uint8Array(4 * LEXICON_LIMITS.nodes + 4), 'graph-too-large', /too big/],
  ['text in it', new TextEncoder().encode('cat\ndog\nemu\n'), 'damaged-kwg', /not a KWG/],
])('a file with %s is refused', (_, bytes, code, message) => {
  expect(refusal(() => readKwg(bytes))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test.each([
  ['acid', 'CH'],
  ['ball', 'LL'],
  ['otter', 'RR'],
])('an English graph with %s is not taken for Spanish', (word, tile) => {
  const file = writeKwg(buildLexicon(['care', word]));
  expect(refusal(() => readKwg(file, { tileSet: 'es' }))).toMatchObject({
    code: 'wrong-tile-set',
    message: expect.stringContaining(`spells ${tile} as two tiles`),
  });
});

test('a Spanish graph may have its long tiles, and their letters the other way round', () => {
  const words = ['AHCA', 'CALLE', 'CHURRO'];
  const file = writeKwg(buildLexicon(words, { tileSet: 'es' }));
  expect([...readKwg(file, { tileSet: 'es' }).words()]).toEqual(words);
});

test('a file cut short anywhere is refused', () => {
  for (let size = 0; size < FILE.length; size++) {
    expect(refusal(() => readKwg(FILE.slice(0, size)))).toBeDefined();
  }
});

test('a damaged file is refused, or still holds its words', () => {
  const seen = { refused: 0, read: 0 };
  // Damage to the header can make a sound DAWG of the GADDAG's nodes, or hide the GADDAG.
  const hasWholeHeader = (bytes) => bytes.subarray(0, 8).every((byte, at) => byte === FILE[at]);
  // Nodes that nothing points to may be damaged freely, so some files must still be read.
  const padded = Uint8Array.of(...FILE, ...new Uint8Array(FILE.length));
  const property = fc.property(damaged(padded).filter(hasWholeHeader), (bytes) => {
    let lexicon;
    if (refusal(() => (lexicon = readKwg(bytes)))) return void seen.refused++;
    seen.read++;
    expect([...lexicon.words()]).toEqual(WORDS);
  });
  fc.assert(property, { ...seeded, numRuns: 3000 });
  expect(seen.refused).toBeGreaterThan(1000);
  expect(seen.read).toBeGreaterThan(100);
});

test('a KBWG is the same graph in another layout', () => {
  const [last, ends] = [0x40, 0x80];
  // AT and AX, with no GADDAG.
  const bytes = fileOf(2 * 256 + last, last, 3 * 256 + last + 1, ends + 20, ends + last + 24);
  expect([...readKwg(bytes, { format: 'kbwg' }).words()]).toEqual(['AT', 'AX']);
  expect(refusal(() => readKwg(bytes.subarray(0, 16), { format: 'kbwg' })).code).toBe(
    'damaged-kwg',
  );
});
