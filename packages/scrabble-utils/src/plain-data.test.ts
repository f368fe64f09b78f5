import { MULTIPLIERS_LAYOUT, premiumAt, STANDARD_LAYOUT, TILE_SETS } from '@tilerack/scoring';
import { expect, test } from 'vitest';
import { board, CHALLENGE, exchange, PASS, play, refusal } from '../test/table.js';
import { Game, RULE_CHOICES, RULE_LIMITS, RULE_SETS, TOURNAMENT_RULES } from './index.js';

/** Overwrites everything that can be reached from a value and is not frozen. */
function scribbleOn(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    scribbleOn(value[key]);
    Reflect.set(value, key, 'Z');
  }
  Reflect.set(value, Array.isArray(value) ? value.length : 'extra', 'Z');
}

/** Plays a game in which `touch` gets each argument after its call, and then each result. */
function playWith(touch, challenge) {
  const options = structuredClone({
    players: ['Ann', 'Bo'],
    rules: { ...TOURNAMENT_RULES, challenge },
    seed: 1,
    wordList: { name: 'few' },
    houseWords: { added: ['QAT'], banned: [] },
    start: { board: board(7, 7, 'Q I'), racks: [[...'ATEXYZV']], scores: [1, 2] },
    events: [{ type: 'rack', player: 1, tiles: [...'DOGSEEI'] }],
  });
  const game = new Game({ ...options, words: new Set(['QI']) });
  touch(options);
  const call = (method, argument) => {
    const own = structuredClone(argument);
    const result = game[method](own);
    touch(own);
    touch(result);
    for (const name of ['view', 'position', 'positions', 'events', 'setup', 'rules', 'scores']) {
      touch(name === 'view' ? game.view() : game[name]);
    }
  };
  call('preview', play('H8 .AT'));
  call('move', play('H8 .AT'));
  call('move', play('8H ..S'));
  call('move', challenge === 'none' ? PASS : CHALLENGE);
  call('move', PASS);
  call('undo');
  call('apply', { type: 'note', text: 'Hello' });
  call('move', exchange(Object.keys(game.view().rack)[0]));
  touch(refusal(() => game.move(play('1A A'))));
  touch(game);
  return [game.setup, game.events, game.positions];
}

test.each(['five', 'none'])(
  'nothing that goes in or comes out can change a game: %s',
  (challenge) => {
    expect(playWith(scribbleOn, challenge)).toEqual(playWith(() => {}, challenge));
  },
);

test('the built-in rules, tiles and boards cannot be changed', () => {
  const shared = () => [
    RULE_SETS,
    RULE_LIMITS,
    RULE_CHOICES,
    TILE_SETS,
    STANDARD_LAYOUT,
    MULTIPLIERS_LAYOUT,
    premiumAt(STANDARD_LAYOUT, { row: 0, col: 0 }),
  ];
  const before = structuredClone(shared());
  scribbleOn(shared());
  expect(shared()).toEqual(before);
});

test("a caller's rules stay the caller's, and are checked again after a change", () => {
  const rules = structuredClone(TOURNAMENT_RULES);
  new Game({ players: ['Ann', 'Bo'], rules });
  rules.rackSize = 0;
  expect(() => new Game({ players: ['Ann', 'Bo'], rules })).toThrow('rack size');
});
