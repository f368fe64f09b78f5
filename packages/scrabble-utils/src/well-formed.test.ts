import { expect, test } from 'vitest';
import { dealt, exchange, play, refusal } from '../test/table.js';
import { Game, playFromTiles } from './index.js';

const RACKS = ['CATQZES', 'DOGSEEI'];
const CAT = play('8G CAT');
const recorded = () => new Game({ players: ['Ann', 'Bo'], racks: 'recorded' });

test.each([
  [{ ...CAT, tiles: 'CAT' }, '"tiles" must be an array'],
  [{ ...CAT, tiles: ['C', 1] }, '"tiles" must be an array'],
  [{ ...CAT, row: '7' }, '"row" must be a whole number, not "7"'],
  [{ ...CAT, col: undefined }, '"col" must be a whole number'],
  [{ type: 'exchange' }, '"tiles" must be an array'],
  [{ type: 'constructor' }, '"type" must be one of'],
  ['8G CAT', 'must be an object'],
  [null, 'must be an object'],
])('a malformed move is refused as such: %j', (move, message) => {
  const game = dealt(RACKS);
  const expected = { code: 'malformed', message: expect.stringContaining(message) };
  expect(refusal(() => game.move(move))).toMatchObject(expected);
  expect(refusal(() => game.preview(move)).code).toBe('malformed');
  expect(game.events).toHaveLength(2);
});

test.each([
  (game) => game.apply({ type: 'dance', player: 0 }),
  (game) => game.apply({ type: 'pass', player: '0' }),
  (game) => game.apply({ type: 'overtime', player: 0, score: NaN }),
  (game) => game.apply({ type: 'note' }),
  (game) => game.apply({ ...CAT, player: 0, score: 10, drawn: 'ABC' }),
  (game) => game.setRack(0, 'CAT'),
  (game) => game.allowWord(['CAT']),
  (game) => game.move({ type: 'pass' }, -1),
  (game) => playFromTiles(game.position.board, [{ row: '7', col: 7, tile: 'A' }]),
])('a malformed event is refused as such: %s', (act) => {
  const game = recorded();
  expect(refusal(() => act(game)).code).toBe('malformed');
  expect(game.events).toEqual([]);
});

test('an event keeps only its own fields', () => {
  const game = recorded();
  game.apply({ ...CAT, player: 0, score: 10, equity: 3 });
  expect(game.events).toEqual([{ ...CAT, player: 0, score: 10 }]);
});

test.each([
  () => dealt(RACKS).move(play('8G cat')),
  () => dealt(RACKS).move(play('8G Cat')),
  () => dealt(RACKS).move(exchange('q')),
  () => recorded().move(play('8G cat')),
  () => recorded().setRack(0, ['q']),
])('lower case by mistake is explained: %s', (act) => {
  expect(refusal(act).message).toContain('Lower case means a blank');
});

test('missing blanks are counted', () => {
  expect(refusal(() => dealt(RACKS).move(play('8G cat'))).message).toMatch(
    /^The rack lacks 3 blanks\./,
  );
});
