import { readFileSync } from 'node:fs';
import { Game, type GameOptions } from '@tilerack/scrabble-utils';
import { expect, test } from 'vitest';
import { formatGcg, formatSave, parseGcg, parseSave, type SaveDetails } from './index.js';

const FIXTURE = readFileSync(
  new URL('../test/version-1.1-fair-table.save', import.meta.url),
  'utf8',
);
const versionOf = (details: SaveDetails, setup: Partial<GameOptions> = {}) =>
  JSON.parse(formatSave({ ...details, game: new Game({ players: ['Ann', 'Bo'], ...setup }) }))
    .version;

test('a save of a fair table opens whole', () => {
  const save = parseSave(FIXTURE);
  expect(save).toMatchObject({
    seats: [{}, { hints: false }, { bot: 'adaptive', strength: 1.4 }],
    hintWords: 'all',
    openRacks: true,
  });
  expect(save.game.setup.offersObscenities).toBe(true);
  expect(save.game.scores).toEqual([50 + 24, 0, 0]);
  expect(JSON.parse(formatSave(save))).toEqual(JSON.parse(FIXTURE));
});

test.each<[SaveDetails, Partial<GameOptions>?]>([
  [{ seats: [{ hints: false }, {}] }],
  [{ seats: [{}, { bot: 'adaptive', strength: 0 }] }],
  [{ hintWords: 'all' }],
  [{ openRacks: true }],
  [{ tableVersion: 9 }],
  [{}, { handicaps: [{ headStart: 1 }, {}] }],
  [{}, { offersObscenities: true }],
])('a save that version 1 cannot hold is 1.1: %j %j', (details, setup) => {
  expect(versionOf(details, setup)).toBe(1.1);
});

test('settings that change nothing leave a save at version 1', () => {
  const details = { openRacks: false, seats: [{ hints: undefined }, { bot: 'casual' }] };
  expect(versionOf(details, { handicaps: [{}, {}], offersObscenities: false })).toBe(1);
});

test('a GCG keeps the handicaps, and reads back the same', () => {
  const { game } = parseSave(FIXTURE);
  const gcg = formatGcg(game);
  const record = parseGcg(gcg);
  expect(gcg).toContain('\n#handicap1 +50 x1.5\n');
  expect([record.problems, record.game.scores]).toEqual([[], game.scores]);
  expect(formatGcg(record.game)).toBe(gcg);
  expect(() => parseGcg(gcg.replace('+50', 'fifty'))).toThrow(/^Line 5: .* is not a handicap/);
});
