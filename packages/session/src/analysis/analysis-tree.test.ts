import { readFileSync } from 'node:fs';
import { flattenDict } from '@tilerack/dicts-utils';
import { formatCgp, formatGcg, parseCgp, parseGcg, parseMove } from '@tilerack/notation';
import { CLASSIC_RULES, Game } from '@tilerack/scrabble-utils';
import { expect, test } from 'vitest';
import { AnalysisTree, moveKey } from './analysis-tree.js';

const GCG = `#player1 Ann Ann
#player2 Bo Bo
>Ann: DINNVWY 8D WINDY +32 32
#note Too open?
>Bo: ADEEGIL 7C GALE +16 16
>Ann: AEJNOSV E3 JAVE..N +34 66
`;
const open = () => new AnalysisTree(parseGcg(GCG).game);
const move = (text: string) => parseMove(text, CLASSIC_RULES.tileSet);
const rackAt = (tree: AnalysisTree, id: number) =>
  flattenDict(tree.at(id).view.rack).sort().join('');
const players = ['Ann', 'Bo'];

test('a turn is shown as its player knew it, though the game was dealt', () => {
  const game = new Game({ players, seed: 5 });
  game.move({ type: 'pass' });
  const tree = new AnalysisTree(game);
  expect(tree.at(1).view).toEqual(game.view());
  expect(tree.at(1).otherTiles).toEqual([]);
  expect(rackAt(tree, tree.play(0, { type: 'pass' }))).toBe('');
});

test('an added move joins the one played, once, and an illegal one says why', () => {
  const tree = open();
  tree.add(0, move('8H WINDY'));
  tree.add(0, move('8H WINDY'));
  expect(() => tree.add(0, move('8H QI'))).toThrow('lacks Q');
  expect(() => tree.add(0, move('1A WINDY'))).toThrow(/cover/);
  expect(tree.at(0).candidates).toEqual([move('8D WINDY'), move('8H WINDY')]);
  tree.setRack(0, [...'AEINRST']);
  expect(tree.at(0).candidates).toEqual([]);
});

test('an added move can be removed, and the one played cannot', () => {
  const tree = open();
  for (const text of ['8H WINDY', '8D WINDY']) tree.add(0, move(text));
  expect(tree.at(0).added).toEqual([move('8H WINDY')]);
  for (const text of ['8H WINDY', '8D WINDY']) tree.remove(0, move(text));
  expect(tree.at(0)).toMatchObject({ added: [], candidates: [move('8D WINDY')] });
});

test('a what-if challenges a phony off and shows its tiles, or loses the turn to a good word', () => {
  const tree = open();
  const words = new Set(['WINDY']);
  const won = tree.challenge(tree.play(0, move('8H VINDY')), words);
  const lost = tree.challenge(1, words);
  const again = AnalysisTree.parse(tree.format());
  expect(again.at(won)).toMatchObject({
    line: ['8H VINDY', 'challenge won'],
    view: { scores: [0, 0], canChallenge: false },
    position: { onTurn: 1 },
    otherTiles: [...'DINNVWY'],
  });
  expect(again.at(lost)).toMatchObject({ line: ['challenge lost'], position: { onTurn: 0 } });
  expect(() => tree.challenge(0, words)).toThrow('no play to challenge');
});

test('a what-if keeps the leave, outlives a change of rack, and leaves the game alone', () => {
  const tree = open();
  tree.setOtherTiles(0, ['S']);
  const first = tree.play(0, move('8H WINDY'));
  expect(tree.play(0, move('8H WINDY'))).toBe(first);
  const second = tree.play(first, move('8H .....S'));
  tree.setRack(0, [...'AEINRST']);
  expect(tree.at(second)).toMatchObject({ fork: 0, line: ['8H WINDY', '8H (WINDY)S'] });
  expect(rackAt(tree, second)).toBe('NV');
  expect(tree.at(1).view.scores).toEqual([0, 32]);
  tree.prune(first);
  expect([tree.has(second), tree.at(0).branches.size]).toEqual([false, 0]);
  expect(() => tree.prune(1)).toThrow('Only a what-if');
});

test("the other's tiles must be unseen ones, and go into a CGP and back", () => {
  const tree = open();
  expect(() => tree.setOtherTiles(2, ['J'])).toThrow('too few of J');
  tree.setOtherTiles(2, ['Q']);
  const start = parseCgp(formatCgp(tree.cgp(2)));
  const lone = new AnalysisTree(new Game({ players, racks: 'recorded', start }));
  expect([rackAt(lone, 0), lone.at(0).otherTiles]).toEqual(['AEJNOSV', ['Q']]);
});

test('with the bag empty the other rack is known, and going out counts it', () => {
  const { tileSet } = CLASSIC_RULES;
  const tiles = tileSet.tiles.filter(({ tile }) => 'QIZA'.includes(tile));
  const few = { ...tileSet, blanks: 0, tiles: tiles.map((each) => ({ ...each, count: 1 })) };
  const rules = { ...CLASSIC_RULES, rackSize: 2, tileSet: few };
  const start = { racks: [['Q', 'I']] };
  const tree = new AnalysisTree(new Game({ players, rules, racks: 'recorded', start }));
  expect(tree.at(0).otherTiles).toEqual(['A', 'Z']);
  const { seats } = tree.at(tree.play(0, move('8H QI'))).position;
  // QI is the whole rack, so it earns the bonus.
  expect(seats.map(({ score }) => score)).toEqual([22 + 50 + 11, -11]);
});

test("notes go out in the GCG, a what-if's with its line, and come back on their turns", () => {
  const tree = open();
  expect(formatGcg(tree.annotated())).toBe(formatGcg(tree.game));
  tree.setNote(1, 'Missed a bingo');
  tree.setNote(tree.play(0, move('8H WINDY')), 'Safer');
  const again = new AnalysisTree(parseGcg(formatGcg(tree.annotated())).game);
  expect([0, 1, 2].map((id) => again.at(id).note)).toEqual([
    'Too open?\n8H WINDY: Safer',
    'Missed a bingo',
    '',
  ]);
});

test('a play of one tile is the same move across and down', () => {
  expect(moveKey(move('8D .....S'))).toBe(moveKey(move('I7 .S')));
});

test('an analysis of version 1 opens whole, and a damaged one is refused', () => {
  const text = readFileSync(
    new URL('../../test/fixtures/analysis-1.json', import.meta.url),
    'utf8',
  );
  const tree = AnalysisTree.parse(text);
  expect(tree.at(4)).toMatchObject({ line: ['8H WINDY'], note: 'Safer' });
  expect(tree.at(0)).toMatchObject({ otherTiles: ['S'], note: 'Too open?' });
  expect(AnalysisTree.parse(tree.format()).at(4)).toEqual(tree.at(4));
  expect(() => AnalysisTree.parse('{"version":2}')).toThrow('version 2');
  expect(() => AnalysisTree.parse(tree.format().replace('"parent":0', '"parent":4'))).toThrow(
    'cannot be read',
  );
});
