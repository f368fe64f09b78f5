import { describe, expect, test } from 'vitest';
import {
  CHALLENGE,
  dealt,
  exchange,
  onlyTiles,
  PASS,
  play,
  refusal,
  RESIGN,
} from '../test/table.js';
import { type Action, CLASSIC_RULES, Game, TOURNAMENT_RULES } from './index.js';

const words = new Set(['RETAINS', 'AT']);
const OUT = play('8H RETAINS');
const ANN = 'RETAINS';
/** Worth 16. */
const BO = 'QUUUUUU';
/** Worth 7. */
const CY = 'OOOOOOO';
const repeat = (game: Game, times: number, action: Action) => {
  for (let i = 0; i < times; i++) game.move(action);
};

describe('going out', () => {
  test('under the box rules each other player loses their rack, and the one who went out gains the sum', () => {
    const game = dealt([ANN, BO, CY, 'ZEEEEE?'], { bag: '' });
    game.move(OUT);
    expect([game.scores, game.winners]).toEqual([[66 + 16 + 7 + 15, -16, -7, -15], [0]]);
    expect(refusal(() => game.move(PASS)).code).toBe('game-over');
  });

  test('a player is not out while the bag holds a tile', () => {
    const game = dealt([ANN, BO], { bag: 'E' });
    game.move(OUT);
    expect([game.isOver, game.view(0).rack]).toEqual([false, { E: 1 }]);
  });

  test.each([PASS, CHALLENGE])(
    'in a tournament it is twice the rack, after a $type of the last play',
    (answer) => {
      const game = dealt([ANN, BO], { bag: '', rules: TOURNAMENT_RULES, words });
      game.move(OUT);
      expect(game.view()).toMatchObject({ canChallenge: true, playHasStopped: true });
      expect(refusal(() => game.move(play('H7 U.'))).code).toBe('game-over');
      game.move(answer);
      expect([game.isOver, game.scores]).toEqual([true, [66 + 32, 0]]);
    },
  );

  test('the game goes on when its last play is challenged off', () => {
    const game = dealt([ANN, BO], { bag: '', rules: TOURNAMENT_RULES, words });
    game.move(play('8H RETAISN'));
    game.move(CHALLENGE);
    expect(game.position).toMatchObject({
      ending: undefined,
      onTurn: 1,
      seats: [{ tileCount: 7, score: 0 }, {}],
    });
  });

  test('undo takes back the last play together with the count of the racks', () => {
    const game = dealt([ANN, BO], { bag: '' });
    game.move(OUT);
    game.undo();
    expect([game.isOver, game.scores]).toEqual([false, [0, 0]]);
    expect(refusal(() => game.undo()).code).toBe('nothing-to-undo');
  });

  test('a dealt game refuses a wrong count of the racks', () => {
    const game = dealt([ANN, BO], { bag: '' });
    game.move(OUT);
    const events = game.events.map((event) =>
      event.type === 'out' ? { ...event, score: 99 } : event,
    );
    expect(refusal(() => new Game({ ...game.setup, events })).message).toBe(
      "Ann's adjustment is 16, not 99.",
    );
  });
});

describe('when nobody can go on', () => {
  test.each([2, 3, 4])('%i players each pass twice, and lose their racks', (count) => {
    const game = dealt([ANN, BO, CY, 'DDDEEEE'].slice(0, count), { bag: 'E' });
    repeat(game, 2 * count - 1, PASS);
    expect(game.isOver).toBe(false);
    game.move(PASS);
    expect(game.scores).toEqual([-7, -16, -7, -10].slice(0, count));
  });

  test('under the box rules an exchange is no pass', () => {
    const game = dealt([ANN, BO], { bag: 'U' });
    repeat(game, 3, PASS);
    game.move(exchange('U'));
    repeat(game, 3, PASS);
    expect(game.isOver).toBe(false);
  });

  test('a tournament ends on six scoreless turns, exchanges and withdrawn plays included', () => {
    const game = dealt([ANN, BO], { bag: 'UUUUUUU', rules: TOURNAMENT_RULES, words });
    for (const action of [PASS, exchange('U'), PASS, PASS, PASS, play('8H UU')]) game.move(action);
    expect(game.isOver).toBe(false);
    game.move(CHALLENGE);
    expect([game.isOver, game.scores]).toEqual([true, [-7, -16]]);
  });
});

describe('a tie', () => {
  // Ann scores 4 and keeps 11; Bo keeps 7.
  const tied = (rules: typeof CLASSIC_RULES) => {
    const game = dealt(['ATDDDDB', CY], { bag: '', rules });
    game.move(play('8H AT'));
    while (!game.isOver) game.move(PASS);
    return [game.scores, game.winners];
  };

  test('goes to the higher score before the adjustment under the box rules', () => {
    expect(tied(CLASSIC_RULES)).toEqual([[-7, -7], [0]]);
  });

  test('stands in a tournament', () => {
    expect(tied(TOURNAMENT_RULES)).toEqual([
      [-7, -7],
      [0, 1],
    ]);
  });
});

describe('resigning', () => {
  test('gives the other player the game, whatever the score', () => {
    const game = dealt([ANN, 'AEIOUDG']);
    for (const action of [OUT, PASS, RESIGN]) game.move(action);
    expect([game.scores, game.winners]).toEqual([[66, 0], [1]]);
  });

  test('among three returns the tiles to the bag, and the seat is skipped', () => {
    const game = dealt([ANN, BO, CY], { bag: '' });
    game.move(RESIGN);
    repeat(game, 2, PASS);
    expect(game.position).toMatchObject({ bagSize: 7, onTurn: 1 });
    repeat(game, 2, PASS);
    expect([game.scores, game.winners]).toEqual([[0, -16, -7], [2]]);
  });
});

describe('the clock', () => {
  test.each([
    [25, 25 * 60_000, 0],
    [25, 25 * 60_000 + 1, 10],
    [25, 26 * 60_000 + 1, 20],
    [0.1, 66_000, 10],
  ])('with %d minutes, %i ms costs %i', (clockMinutes, milliseconds, penalty) => {
    const game = dealt([ANN, BO], { bag: '', clockMinutes });
    game.move(OUT, milliseconds);
    expect(game.scores[0]).toBe(82 - penalty);
  });

  test('runs for the challenger, and stops when play does', () => {
    const rules = { ...TOURNAMENT_RULES, challenge: 'five' } as const;
    const used = ['E', ''].map((bag) => {
      const game = dealt([ANN, BO], { bag, rules, words });
      game.move(OUT, 5);
      game.move(CHALLENGE, 7);
      return game.position.seats.map(({ milliseconds }) => milliseconds);
    });
    expect(used).toEqual([
      [5, 7],
      [5, 0],
    ]);
  });
});

describe('a recorded game', () => {
  const recorded = (...racks: string[]) =>
    new Game({
      players: racks,
      racks: 'recorded',
      rules: { ...CLASSIC_RULES, tileSet: onlyTiles(racks.join('')) },
    });

  test('works out the last rack from the board', () => {
    const game = recorded(ANN, BO);
    game.move(OUT);
    expect(game.scores).toEqual([82, -16]);
  });

  test('waits for the last racks where they cannot be worked out', () => {
    const game = recorded(ANN, BO, CY);
    game.move(OUT);
    expect(refusal(() => game.settle()).code).toBe('unknown-rack');
    game.setRack(2, [...CY]);
    game.settle();
    expect(game.scores).toEqual([89, -16, -7]);
  });

  test('takes its last lines in either order', () => {
    const game = recorded(ANN, BO);
    game.apply({ ...OUT, player: 0, score: 66 });
    game.apply({ type: 'out', player: 0, tiles: [...BO], score: 32 });
    game.apply({ type: 'challenge-bonus', player: 0, score: 5 });
    game.apply({ type: 'pass', player: 1 });
    expect([game.isOver, game.scores]).toEqual([true, [103, 0]]);
  });
});
