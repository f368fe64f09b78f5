import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, fileOf, ladder, node, refusal, seeded } from '../test/fixtures.js';
import { readKlv, writeKlv } from './index.js';

function read(bytes) {
  const leaves = [];
  readKlv(bytes, (tiles, value) => leaves.push({ tiles: [...tiles], value }));
  return leaves;
}
const klv = (nodes, values) =>
  fileOf(
    nodes.length,
    ...nodes,
    values.length,
    ...new Uint32Array(Float32Array.from(values).buffer),
  );

const NODES = [
  node(0, 'last', 1),
  node(0, 'word', 3),
  node(1, 'word last'),
  node(0, 'word'),
  node(1, 'word last'),
];
const FILE = klv(NODES, [25, 40, 28.5, 1]);

test('values follow the sorted order of the leaves, the blank first', () => {
  expect(read(FILE)).toEqual([
    { tiles: [0], value: 25 },
    { tiles: [0, 0], value: 40 },
    { tiles: [0, 1], value: 28.5 },
    { tiles: [1], value: 1 },
  ]);
});

test('written leaves read back, whatever their order', () => {
  const tiles = fc.array(fc.constantFrom(0, 1, 2, 10, 200), { minLength: 1, maxLength: 6 });
  const leave = fc.record({ tiles, value: fc.float({ noNaN: true, noDefaultInfinity: true }) });
  const byTiles = (leaves) =>
    new Map(leaves.map((each) => [each.tiles.toSorted((a, b) => a - b).join(), each.value]));
  const property = fc.property(fc.array(leave, { maxLength: 80, size: 'max' }), (leaves) => {
    expect(byTiles(read(writeKlv(leaves)))).toEqual(byTiles(leaves));
  });
  fc.assert(property, seeded);
});

test.each([
  ['no bytes', fileOf(), /no nodes/],
  ['a huge node count', fileOf(2 ** 32 - 1, 0, 0), /cut short/],
  ['a value missing', FILE.subarray(0, -4), /cut short/],
  ['bytes left over', Uint8Array.of(...FILE, 0), /goes on/],
  ['too few values', klv(NODES, [1]), /4 leaves but 1 values/],
  ['2 ** 40 leaves', klv(ladder(40), [1]), /1,099,511,627,776 leaves/],
  ['a NaN', klv(NODES, [1, 2, NaN, 4]), /not a number/],
  ['a cycle', klv([node(0, 'last', 1), node(1, 'word last', 1)], [1]), /cycle/],
  ['an unsorted leave', klv(ladder(2), [1, 2, 3, 4]), /out of order/],
])('a file with %s is refused', (_, bytes, message) => {
  expect(refusal(() => read(bytes))).toMatchObject({
    code: 'damaged-klv',
    message: expect.stringMatching(message),
  });
});

test('damage gives only our own error', () => {
  const errors = fc
    .sample(damaged(FILE), { ...seeded, numRuns: 3000 })
    .map((bytes) => refusal(() => read(bytes)));
  expect(errors.filter(Boolean).length).toBeGreaterThan(1000);
  // A flipped bit in a value cannot be told from another value.
  expect(errors.filter((error) => !error).length).toBeGreaterThan(100);
});

test.each([
  [[], 1],
  [[-1], 1],
  [[1.5], 1],
  [[1], Infinity],
])('the leave %j at %d is not written', (tiles, value) => {
  expect(refusal(() => writeKlv([{ tiles, value }])).code).toBe('bad-leave');
});
