import { buildLexicon } from '@tilerack/lexicon';
import { parseTypedMove } from '@tilerack/notation';
import { CLASSIC_RULES, Game, type GameOptions } from '@tilerack/scrabble-utils';
import { describe, expect, it } from 'vitest';
import { describeAnnouncement, describeResult } from './describe.js';
import { runGame } from './game-loop.js';
import { Session } from './session.js';

const lexicon = buildLexicon(['bidet', 'bit', 'week']);

/** The first seat holds BDEIIOT. A bot always passes. */
function sit(players: string[], options: Partial<GameOptions> = {}) {
  const clock = { time: 0 };
  const heard: string[] = [];
  const game = new Game({ players, seed: 1, words: lexicon, ...options });
  const session = new Session({
    game,
    seats: players.map((name) => (name === 'Bot' ? { name, bot: { level: 'club' } } : { name })),
    words: { lexicon },
    computer: async () => ({ chooseMove: async () => ({ type: 'pass' }), hints: async () => [] }),
    now: () => clock.time,
  });
  session.onAnnouncement((announcement) => heard.push(...describeAnnouncement(announcement, game)));
  const type = (move: string) => session.act(parseTypedMove(move, game.view()));
  return { session, game, clock, heard, type };
}

it('a change is saved before it is announced, and a refusal is neither', () => {
  const { session, heard, type } = sit(['Ann', 'Bo']);
  session.onChange(() => heard.push('saved'));
  expect(() => type('8H DIOB')).toThrow('DIOB');
  type('pass');
  expect(heard).toEqual(['saved', 'Ann passes.']);
});

describe('undo', () => {
  it("takes back a person's move with the bot's reply", async () => {
    const { session, game, type } = sit(['Ann', 'Bot']);
    const start = game.position;
    type('8H BIT');
    await session.actForBot();
    session.undo();
    expect(game.position).toBe(start);
  });

  it.each([
    ['double', '8H BIT', 'challenge', 'challenge'],
    ['five', '8H BIT', 'challenge', 'challenge'],
    ['double', '8H DIOB', 'challenge', 'challenge'],
    ['double', '8H BIT', 'resign', 'resignation'],
    ['double', '8H BIT', 'pass', 'move'],
  ] as const)('names what it takes back: %s, %s, %s', (challenge, play, action, deed) => {
    const { session, heard, type } = sit(['Ann', 'Bo'], { rules: { ...CLASSIC_RULES, challenge } });
    type(play);
    session.act({ type: action });
    session.undo(0);
    expect(heard.at(-1)).toBe(`Ann uses undo: Bo's ${deed} is taken back.`);
  });

  it('changes nothing while only a bot has moved', async () => {
    const { session, game } = sit(['Bot', 'Ann']);
    await session.actForBot();
    expect(() => session.undo()).toThrow('nothing to take back');
    expect(game.position.turns).toBe(1);
  });

  it('drops the answer of a bot that was still thinking', async () => {
    const { session, game, type } = sit(['Ann', 'Bot']);
    type('8H BIT');
    const thinking = session.actForBot();
    session.undo();
    await thinking;
    expect(game.position.turns).toBe(0);
  });
});

it('the clock runs for the player on turn, and part of a minute over costs 10', async () => {
  const { session, game, clock, heard, type } = sit(['Ann', 'Bot'], { clockMinutes: 1 });
  await runGame(session, {
    async takeCommand() {
      clock.time += 30_500;
      expect(session.timeLeft(0)).toBe(60_000 - clock.time);
      expect(session.timeLeft(1)).toBe(60_000);
      type('pass');
    },
  });
  expect(heard.at(-1)).toBe('Ann ran over time, and loses 10 points.');
  expect(describeResult(game)).toBe('Bot wins with -16 points.');
});

it('a stopped clock keeps what the turn has cost, and the next turn starts it', () => {
  const { session, clock, type } = sit(['Ann', 'Bo'], { clockMinutes: 1 });
  clock.time += 5000;
  session.stopClock();
  clock.time += 600_000;
  session.startClock();
  clock.time += 2000;
  session.stopClock();
  type('pass');
  clock.time += 1000;
  expect([session.timeLeft(0), session.timeLeft(1)]).toEqual([53_000, 59_000]);
});

it.each([
  ['single', "Ann's play stands.", 1],
  ['double', 'Bo loses the turn.', 0],
  ['five', "Ann's play stands, and gains 5 points.", 1],
  ['ten', "Ann's play stands, and gains 10 points.", 1],
] as const)('a wrong %s challenge is announced with its cost', (challenge, cost, onTurn) => {
  const { session, heard, type } = sit(['Ann', 'Bo'], { rules: { ...CLASSIC_RULES, challenge } });
  type('8H BIT');
  session.act({ type: 'challenge' });
  expect(heard.slice(-2)).toEqual(['Bo challenges BIT: the play is valid.', cost]);
  expect(session.onTurn).toBe(onTurn);
});

it('a refused play can be allowed only until the turn passes', () => {
  const { session, type } = sit(['Ann', 'Bo']);
  expect(() => type('8H DIOB')).toThrow();
  expect(session.canAllowRefused).toBe(true);
  type('pass');
  expect(() => session.allowRefused()).toThrow('No play was just refused');
});

it('shuffling changes the order of the rack and nothing else', () => {
  const { session, game } = sit(['Ann', 'Bo']);
  const { position } = game;
  session.shuffle();
  expect(session.rack.join('')).not.toBe('BDEIIOT');
  expect(session.rack.sort().join('')).toBe('BDEIIOT');
  expect(game.position).toBe(position);
});
