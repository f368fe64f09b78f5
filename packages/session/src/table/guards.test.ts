import { formatSave, parseSave } from '@tilerack/notation';
import { CLASSIC_RULES, Game } from '@tilerack/scrabble-utils';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { lexicon, passer, settle, sit } from '../../test/sit.js';
import { Draft, LocalTable, snapshotOf, type TableAction, type Thinker } from '../index.js';

const PASS = { type: 'pass' } as const;
const UNDO = { type: 'undo' } as const;
const AGREE = { type: 'agree' } as const;
const RESIGN = { type: 'resign' } as const;
const playOf = (word: string) =>
  ({ type: 'play', row: 7, col: 7, direction: 'right', tiles: [...word] as string[] }) as const;

afterEach(() => void vi.unstubAllGlobals());

describe('hidden tiles', () => {
  it('a missing seat is not taken for the one on turn', () => {
    const { table } = sit(['Ann', 'Bo']);
    expect(() => table.snapshot(undefined as never)).toThrow('needs a seat');
    expect(() => snapshotOf(table.save(), undefined as never)).toThrow('needs a seat');
  });

  it("a job does not hold the others' racks of a starting position", async () => {
    const move = vi.fn(passer.move);
    const jobAgainst = async (rack: string) => {
      const start = { racks: [[...'BDEIIOT'], [...rack]] };
      sit(['Bot', 'Ann'], { start }, { computer: { ...passer, move } });
      await settle();
      return move.mock.lastCall![0];
    };
    expect(await jobAgainst('QZXJKVW')).toEqual(await jobAgainst('AAEERST'));
    expect(move).toHaveBeenCalledTimes(2);
  });

  it("a bot's refused move does not name its tiles", async () => {
    const move: Thinker['move'] = async () => playOf('DIOB');
    const { table } = sit(['Bot', 'Ann'], {}, { computer: { ...passer, move } });
    await settle();
    expect(table.snapshot(null).trouble).toBe('The referee refused its move (unknown-words).');
  });

  it('the last play of a game that was opened again does not show its draw', async () => {
    const { table, type } = sit(['Ann', 'Bo']);
    await type('8H BIT');
    const again = new LocalTable(parseSave(formatSave(table.save())), { words: lexicon });
    expect(again.snapshot(1).view!.lastPlay!.play).toEqual(playOf('BIT'));
  });
});

describe('malformed input', () => {
  const WRONG = [null, undefined, '0', 'false', 1.5, NaN, {}, [null], [['qi']], new Array(1)];

  it.each([
    [playOf('BIT'), ['type', 'row', 'col', 'direction', 'tiles']],
    [{ type: 'exchange', tiles: ['B'] }, ['tiles']],
    [{ type: 'allow', words: ['diob'] }, ['words']],
    [{ type: 'note', text: 'Tea.' }, ['text']],
    [{ type: 'rack', player: 0, tiles: ['B'] }, ['player', 'tiles']],
    [{ type: 'ruling', isValid: false }, ['isValid']],
    [{ type: 'overtime', player: 0, points: 0 }, ['player', 'points']],
  ])('%j with a field of the wrong type is refused, and changes nothing', async (right, fields) => {
    const isRuling = right.type === 'ruling';
    const rules = isRuling ? { ...CLASSIC_RULES, challenge: 'five' as const } : CLASSIC_RULES;
    const { table, act } = sit(['Ann', 'Bo'], { rules, racks: 'recorded' });
    if (isRuling) await act(0, playOf('BIT'));
    if (right.type === 'overtime') await act(0, RESIGN);
    const before = table.snapshot(0);
    for (const field of fields) {
      for (const value of WRONG.filter((each) => field !== 'text' || typeof each !== 'string')) {
        const action = { ...right, [field]: value } as TableAction;
        await expect(act(before.onTurn, action), JSON.stringify(action)).rejects.toMatchObject({
          name: expect.stringMatching(/^(Move|Table)Error$/),
        });
      }
    }
    expect(table.snapshot(0)).toEqual(before);
    const after = await act(before.onTurn, right as TableAction);
    expect(after.version).toBeGreaterThan(before.version);
  });

  it.each([RESIGN, PASS, null, 0, 'BIT'])('%j cannot go with words to allow', async (play) => {
    const action = { type: 'allow', words: ['diob'], play } as never;
    await expect(sit(['Ann', 'Bo']).act(0, action)).rejects.toMatchObject({ code: 'bad-action' });
  });

  it('only text can be checked', async () => {
    await expect(sit(['Ann', 'Bo']).table.check(7 as never)).rejects.toThrow('Name the word');
  });

  it('a table is not opened without a save or a word list', () => {
    const game = new Game({ players: ['Ann', 'Bo'] });
    expect(() => new LocalTable({ game }, { lexicon } as never)).toThrow('as "words"');
    expect(() => new LocalTable(game as never, { words: lexicon })).toThrow('{ game }');
  });

  it("a seat that is only a level's name is not taken for a person", () => {
    const save = { game: new Game({ players: ['Ann', 'Bo'] }), seats: [{}, 'casual'] };
    expect(() => new LocalTable(save as never, { words: lexicon })).toThrow("{ bot: 'casual' }");
  });

  it.each([-1, NaN, 3])('no tile is lost by moving the one in place %d of three', (from) => {
    expect(new Draft([...'CAT']).reorder(from, 0).rack).toEqual([...'CAT']);
  });
});

describe('listeners and stores', () => {
  it('a listener that throws fails neither the action nor the next listener', async () => {
    const { table, act } = sit(['Ann', 'Bo']);
    const uncaught: (() => void)[] = [];
    const next = vi.fn();
    table.subscribe(() => {
      throw new Error('Nothing to draw on.');
    });
    table.subscribe(next);
    vi.stubGlobal('queueMicrotask', (task: () => void) => uncaught.push(task));
    const acting = act(0, PASS);
    vi.unstubAllGlobals();
    expect((await acting).turns).toBe(1);
    expect(next).toHaveBeenCalledOnce();
    expect(uncaught[0]).toThrow('Nothing to draw on.');
  });

  it('a listener hears nothing once it has been stopped, even by an earlier one', async () => {
    const { table, act } = sit(['Ann', 'Bo']);
    const late = vi.fn();
    table.subscribe(() => stop());
    const stop = table.subscribe(late);
    await act(0, PASS);
    expect(late).not.toHaveBeenCalled();
  });

  it('an action sent from within keep waits for the change that is being kept', async () => {
    let second: Promise<unknown> | undefined;
    const keep = vi.fn().mockImplementationOnce(() => void (second = act(1, PASS)));
    const { table, act } = sit(['Ann', 'Bo'], {}, { keep });
    await act(0, PASS);
    await expect(second).rejects.toMatchObject({ code: 'stale' });
    expect(table.snapshot(null).turns).toBe(1);
  });

  it('closing while a move is stored charges its time once, and no clock runs on', async () => {
    const { table, clock, act, timesLeft } = sit(
      ['Ann', 'Bo'],
      { clockMinutes: 1 },
      { keep: settle },
    );
    clock.time += 5000;
    const acting = act(0, PASS);
    table.close();
    await acting;
    clock.time += 9000;
    expect(timesLeft()).toEqual([55_000, 60_000]);
  });

  it("a save's seats and marks cannot change the table", async () => {
    const { table, act } = sit(['Ann', 'Bo']);
    await act(0, PASS);
    await act(0, UNDO);
    const { seats, marks } = table.save();
    Reflect.set(seats![0]!, 'bot', 'club');
    Reflect.set(marks![0]!, 'player', 1);
    expect(table.snapshot(0).players[0]!.bot).toBeNull();
    expect(table.save().marks![0]!.player).toBe(0);
  });
});

describe('consent', () => {
  const host = (players: string[]) => sit(players, {}, { isHosted: true });

  it('nobody is brought back into a game that they resigned without agreeing', async () => {
    const { act } = host(['Ann', 'Bo', 'Bot']);
    await act(1, RESIGN);
    expect((await act(0, UNDO)).proposal?.waitingFor).toEqual([1]);
    expect((await act(1, AGREE)).players[1]!.resigned).toBe(false);
  });

  it('someone who has resigned can ask only to take that back', async () => {
    const { act } = host(['Ann', 'Bo', 'Cy']);
    await act(2, RESIGN);
    await expect(act(2, { type: 'allow', words: ['diob'] })).rejects.toThrow('have resigned');
    expect((await act(2, UNDO)).proposal?.waitingFor).toEqual([0, 1]);
    await act(0, PASS);
    await expect(act(2, UNDO)).rejects.toThrow('have resigned');
    expect((await act(0, UNDO)).proposal?.waitingFor).toEqual([1]);
  });

  it('the play that is made is the one that was proposed', async () => {
    const { act } = host(['Ann', 'Bo']);
    const play = playOf('DIOB');
    await act(0, { type: 'allow', words: ['diob'], play });
    play.tiles.splice(0, 4, ...'BIDET');
    expect((await act(1, AGREE)).history.at(-1)).toMatchObject({ label: '8H DIOB' });
  });
});
