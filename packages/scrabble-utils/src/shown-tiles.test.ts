import { expect, test } from 'vitest';
import { Game, TOURNAMENT_RULES } from './index.js';

const across = (word) =>
  ({ type: 'play', row: 7, col: 7, direction: 'right', tiles: [...word] }) as const;

/** Ann's EEVe comes off, and Bo passes. */
function afterPhony() {
  const words = new Set(['VET']);
  const game = new Game({ rules: TOURNAMENT_RULES, players: ['A', 'B'], racks: 'recorded', words });
  game.setRack(0, [...'EEV?TSS']);
  for (const action of [across('EEVe'), { type: 'challenge' }, { type: 'pass' }]) game.move(action);
  return game;
}

test('a play challenged off shows its tiles to the others, and no more of the rack', () => {
  const game = afterPhony();
  expect(game.view(1).shownTiles).toEqual([[], [...'EEV?']]);
  expect(game.view(0).shownTiles).toBeUndefined();
});

test.each([
  ['a play, less those played', across('VET'), [...'E?']],
  ['a pass', { type: 'pass' }, [...'EEV?']],
  ['an exchange only if they cannot all have gone', { type: 'exchange', tiles: ['S'] }, ['E']],
])('shown tiles stay known after %s', (_, move, shown) => {
  const game = afterPhony();
  game.move(move);
  expect(game.view(1).shownTiles[1]).toEqual(shown);
});
