import { SPANISH_TILES } from '@tilerack/scoring';
import { describe, expect, test } from 'vitest';
import { board, CHALLENGE, dealt, exchange, PASS, play, refusal } from '../test/table.js';
import {
  type ChallengeRule,
  CLASSIC_RULES,
  createView,
  Game,
  type GameEvent,
  makeAMove,
  SIMPLE_RULES,
  TOURNAMENT_RULES,
  ValueError,
  withTileSet,
} from './index.js';
import { poolOf } from './position.js';

const words = new Set(['CAT', 'CATS', 'AT', 'DOG', 'QI']);
const RACKS = ['CATQZES', 'DOGSEEI'];

describe('turns', () => {
  test('a play scores, refills the rack and hands the turn on', () => {
    const game = dealt(RACKS, { words });
    game.move(play('8G CAT'));
    expect(game.position.board).toEqual(board(7, 6, 'C A T'));
    expect(game.position).toMatchObject({
      onTurn: 1,
      bagSize: 83,
      seats: [{ score: 10, tileCount: 7 }, {}],
    });
  });

  test.each([PASS, exchange('Q')])(
    'after a first $type the next play must still cover the centre',
    (first) => {
      const game = dealt(RACKS, { words });
      game.move(first);
      expect(refusal(() => game.move(play('1A DOG'))).code).toBe('misses-start');
    },
  );

  test('a missing tile is named', () => {
    expect(refusal(() => dealt(RACKS).move(play('8G CUb'))).message).toBe(
      'The rack lacks U and a blank.',
    );
    expect(refusal(() => dealt(RACKS).move(exchange('QQ'))).message).toBe(
      'The rack is short of Q.',
    );
  });

  test('an exchange draws before the old tiles go back', () => {
    const game = dealt(RACKS, { bag: 'XY' });
    game.move(exchange('QZ'));
    expect(game.view(0).rack).toEqual({ C: 1, A: 1, T: 1, E: 1, S: 1, X: 1, Y: 1 });
    expect(poolOf(game.position)).toMatchObject({ Q: 1, Z: 1, X: 0, Y: 0 });
  });

  test('the box rules need as many tiles in the bag as are exchanged; a tournament needs seven', () => {
    expect(refusal(() => dealt(RACKS, { bag: 'XY' }).move(exchange('QZE'))).code).toBe(
      'bag-too-small',
    );
    const tournament = (bag: string) => dealt(RACKS, { bag, rules: TOURNAMENT_RULES });
    expect(refusal(() => tournament('UUUUUU').move(exchange('Q'))).code).toBe('bag-too-small');
    expect(tournament('UUUUUUU').move(exchange('Q')).events).toMatchObject([{ drawn: ['U'] }]);
  });

  test('a seat sees no other rack, in the last play or anywhere else', () => {
    const views = ['DOGSEEI', 'XYWVVBB'].map((other) => {
      const game = dealt([other, 'CATQZES'], { firstPlayer: 1 });
      game.apply({ ...play('8G CAT'), player: 1, score: 10, drawn: [...'NNN'] });
      return game.view(1);
    });
    expect(views[0]).toEqual(views[1]);
  });

  test.each([
    [{ players: ['Ann'] }, /2 to 4 players, not 1/],
    [{ players: [...'ABCDE'] }, /2 to 4 players, not 5/],
    [{ players: [...'ABC'], rules: TOURNAMENT_RULES }, /2 players, not 3/],
    [{ players: [...'AB'], seed: 0.5 }, /seed/],
    [{ players: [...'AB'], clockMinutes: 0 }, /clock/],
    [{ players: [...'AB'], firstPlayer: 2 }, /no player 3/],
    [{ players: [...'AB'], rules: { ...CLASSIC_RULES, rackSize: 16 } }, /rack size/],
  ])('a set-up that makes no sense is refused: %#', (options, message) => {
    expect(() => new Game(options)).toThrow(message);
  });

  test('an unknown action or a negative time is a ValueError', () => {
    expect(() => dealt(RACKS).move({ type: 'dance' } as never)).toThrow(ValueError);
    expect(() => dealt(RACKS).move(PASS, -1)).toThrow(ValueError);
  });
});

describe('unknown words', () => {
  test('the box rules refuse the play and name the word', () => {
    const game = dealt(RACKS, { words });
    expect(refusal(() => game.move(play('8G ZAT')))).toMatchObject({
      code: 'unknown-words',
      words: ['ZAT'],
    });
    expect(game.position.onTurn).toBe(0);
  });

  test('the simple rules leave the play on the board for 0', () => {
    const game = dealt(RACKS, { words, rules: SIMPLE_RULES });
    expect(game.move(play('1A ZAT')).unknownWords).toEqual(['ZAT']);
    expect([game.position.board, game.scores]).toEqual([board(0, 0, 'Z A T'), [0, 0]]);
  });

  test('house words add and ban, and a word allowed at the table beats both', () => {
    const game = dealt(RACKS, { words, houseWords: { added: ['ZAT'], banned: ['CAT'] } });
    expect(['zat', 'cat', 'dog'].map((word) => game.isWord(word))).toEqual([true, false, true]);
    game.allowWord('cat');
    expect(game.move(play('8G CAT')).play?.score).toBe(10);
  });

  test('with the rack [CH] C H O O, CHOCHO is not playable', () => {
    const rules = withTileSet(CLASSIC_RULES, SPANISH_TILES);
    const game = dealt(['[CH]CHOOAE', 'AAAEEES'], { rules, words: new Set(['CHOCHO', 'OCHO']) });
    expect(refusal(() => game.move(play('8H [CH]OCHO'))).message).toMatch(/long tile/);
    expect(game.move(play('8H O[CH]O')).play?.score).toBe(14);
  });
});

describe('challenges', () => {
  const after = (challenge: ChallengeRule, text: string) => {
    const game = dealt(RACKS, { words, rules: { ...CLASSIC_RULES, challenge } });
    game.move(play(text));
    return game;
  };

  test.each(['single', 'double', 'five', 'ten'] as const)(
    '%s: a play challenged off leaves rack and bag as they were, the only Z included',
    (rule) => {
      const game = after(rule, '8G ZAT');
      const start = game.positions[2]!;
      expect(game.move(CHALLENGE).unknownWords).toEqual(['ZAT']);
      expect(game.position).toMatchObject({
        board: start.board,
        bagSize: 86,
        onTurn: 1,
        scorelessTurns: 1,
      });
      const seats = start.seats.with(0, { ...start.seats[0]!, shown: [...'ZAT'] });
      expect([game.position.seats, poolOf(game.position)]).toEqual([seats, poolOf(start)]);
    },
  );

  test.each([
    ['single', 10, 1],
    ['double', 10, 0],
    ['five', 15, 1],
    ['ten', 20, 1],
  ] as const)(
    '%s: a valid play ends on %i, with player %i on turn, and is challenged only once',
    (rule, score, onTurn) => {
      const game = after(rule, '8G CAT');
      game.move(CHALLENGE);
      expect([game.scores, game.position.onTurn]).toEqual([[score, 0], onTurn]);
      expect(refusal(() => game.move(CHALLENGE)).code).toBe('nothing-to-challenge');
    },
  );

  test('void: there is nothing to challenge', () => {
    expect(refusal(() => after('void', '8G CAT').move(CHALLENGE)).code).toBe(
      'nothing-to-challenge',
    );
  });

  test('a challenge covers the cross words too', () => {
    const game = after('double', '8G CAT');
    game.move(play('9G DOG'));
    expect(game.move(CHALLENGE).unknownWords).toEqual(['CD', 'AO', 'TG']);
  });

  test('neither a preview nor the outcome tells whether a word is valid', () => {
    const game = dealt(RACKS, { words, rules: TOURNAMENT_RULES });
    expect(game.preview(play('8G ZAT'))).toMatchObject({ unknownWords: [], score: 24 });
    expect(game.move(play('8G ZAT')).unknownWords).toEqual([]);
  });

  test('a challenge comes before the challenger’s own move', () => {
    const game = after('double', '8G ZAT');
    game.move(PASS);
    expect(refusal(() => game.move(CHALLENGE)).code).toBe('nothing-to-challenge');
  });
});

describe('events from a record', () => {
  const cat = { ...play('8G CAT'), player: 0, score: 10, drawn: [...'NNN'] };

  test.each<[GameEvent, string]>([
    [{ ...cat, score: 11 }, 'wrong-score'],
    [{ ...cat, drawn: [...'NN'] }, 'wrong-draw'],
    [{ ...cat, drawn: [...'NNQ'] }, 'wrong-draw'],
    [{ type: 'pass', player: 1 }, 'out-of-turn'],
    [{ type: 'rack', player: 0, tiles: [...'AAAAAAA'] }, 'wrong-draw'],
    [{ type: 'challenge-bonus', player: 0, score: 5 }, 'nothing-to-challenge'],
    [{ type: 'overtime', player: 0, score: -10 }, 'game-not-over'],
    [{ type: 'out', player: 0, tiles: [], score: 9 }, 'game-not-over'],
  ])('a dealt game refuses %j', (event, code) => {
    expect(refusal(() => dealt(RACKS).apply(event)).code).toBe(code);
  });

  test('a dealt game cannot start before the deal', () => {
    expect(refusal(() => new Game({ players: ['Ann', 'Bo'], events: [cat] })).code).toBe(
      'unknown-rack',
    );
  });
});

describe('a recorded game', () => {
  const recorded = () => new Game({ players: ['Ann', 'Bo'], racks: 'recorded' });

  test('a partly known rack takes any play that it has room for', () => {
    const game = recorded();
    game.setRack(0, [...'QZCEE']);
    expect(refusal(() => game.move(play('8G CATS'))).code).toBe('missing-tiles');
    game.move(play('8G CAT'));
    expect(game.position.seats[0]).toMatchObject({ rack: { Q: 1, Z: 1, E: 2 }, tileCount: 7 });
  });

  test('no more of a tile can be played or held than the set has', () => {
    const game = recorded();
    game.move(play('8H ZA'));
    expect(refusal(() => game.move(play('I7 Z.'))).code).toBe('too-many-tiles');
    expect(refusal(() => game.setRack(1, ['Z'])).message).toBe('The set has no more of Z.');
  });

  test('a newer rack pushes out an older one that it contradicts', () => {
    const game = recorded();
    game.setRack(0, ['Q']);
    game.setRack(1, ['Q']);
    expect(game.position.seats.map(({ rack }) => rack)).toEqual([{}, { Q: 1 }]);
  });

  test('after an exchange of unseen tiles nothing of the rack is known', () => {
    const game = recorded();
    game.setRack(0, [...'EIIU']);
    game.move({ type: 'exchange', tiles: [], unseen: 4 });
    expect(game.position.seats[0]).toMatchObject({ rack: {}, tileCount: 7 });
  });
});

test('a position that stands alone holds no more of a tile than the set', () => {
  expect(createView({ board: board(7, 7, 'z A'), racks: [['Z']] })).toMatchObject({
    bagSize: 84,
    unseen: { '?': 1, Z: 0 },
  });
  expect(() => createView({ board: board(7, 7, 'Z A'), racks: [['Z']] })).toThrow('2 of Z');
});

test('trying a move out on a view leaves the game alone', () => {
  const game = dealt(RACKS, { words });
  const before = structuredClone(game.position);
  const view = game.view();
  makeAMove(view.board, view.rack, 'CAT', 7, 7, 'right');
  expect([view.board[7][7], view.rack.C]).toEqual(['C', undefined]);
  expect(game.position).toEqual(before);
});

test('a name in place of the rules, or a promise in place of the words, is named as the fault', () => {
  const players = ['Ann', 'Bo'];
  expect(() => new Game({ players, rules: 'tournament' })).toThrow('such as TOURNAMENT_RULES');
  expect(() => new Game({ players, words: Promise.resolve(words) })).toThrow('await');
});
