// Properties of a table over whole games of random actions, phonies and undos among them.
import { EMPTY } from '@tilerack/board-utils';
import { flattenDict } from '@tilerack/dicts-utils';
import { formatSave } from '@tilerack/notation';
import { rackTileOf, tileCounts } from '@tilerack/scoring';
import {
  CLASSIC_RULES,
  Game,
  type GameEvent,
  judgePlay,
  MoveError,
  type Random,
  type RuleSet,
  seededRandom,
  shuffleTiles,
  TOURNAMENT_RULES,
} from '@tilerack/scrabble-utils';
import { describe, expect, it } from 'vitest';
import { LocalTable, type Snapshot, type TableAction, TableError } from '../src/index.js';

/** One word in four is a phony. */
const words = {
  has: (word: string) => [...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 4 > 0,
  normalize: (text: string) => text.toUpperCase(),
};

const GAMES: [string, RuleSet, string[]][] = [
  ['tournament', TOURNAMENT_RULES, ['Ann', 'Bo']],
  ['five points', { ...CLASSIC_RULES, challenge: 'five' }, ['Ann', 'Bo', 'Cy']],
  ['classic', CLASSIC_RULES, ['Ann', 'Bo', 'Cy', 'Di']],
];
const SEEDS = [1, 2, 3];

function randomPlay({ rack, board, rules }: Snapshot, random: Random): TableAction {
  const pick = (n: number) => Math.floor(random() * n);
  for (let tries = 0; tries < 300; tries++) {
    const left = shuffleTiles(rack, random).slice(0, 1 + pick(5));
    const [row, col, down] = [pick(15), pick(15), pick(2)];
    const tiles: string[] = [];
    while (left.length > 0) {
      const held = board[row + down * tiles.length]?.[col + (1 - down) * tiles.length] ?? EMPTY;
      tiles.push(held === EMPTY ? left.pop()!.replace('?', 'e') : '.');
    }
    try {
      const play = { type: 'play', row, col, direction: down ? 'down' : 'right', tiles } as const;
      return judgePlay(board, play, rules).play;
    } catch (error) {
      if (!(error instanceof MoveError)) throw error;
    }
  }
  return { type: 'pass' };
}

function randomStep(table: LocalTable, random: Random): { seat: number; action: TableAction } {
  const { onTurn: seat, proposal } = table.snapshot(null);
  const own = table.snapshot(seat);
  const roll = random();
  if (proposal) {
    return { seat: proposal.waitingFor[0]!, action: { type: roll < 0.8 ? 'agree' : 'decline' } };
  }
  if (own.view!.canChallenge && roll < 0.3) return { seat, action: { type: 'challenge' } };
  if (own.ending) return { seat, action: { type: 'pass' } };
  if (roll > 0.94) return { seat, action: { type: 'undo' } };
  if (roll > 0.84) return { seat, action: { type: 'exchange', tiles: own.rack.slice(0, 3) } };
  return { seat, action: randomPlay(own, random) };
}

function open(game: Game, random?: Random): LocalTable {
  return new LocalTable({ game }, { words, isHosted: true, random, now: () => 0 });
}

/** Plays a hosted game to its end, and looks at the table after each action that it took. */
async function playOut(
  rules: RuleSet,
  players: string[],
  seed: number,
  look: (table: LocalTable, request: Parameters<LocalTable['act']>[0]) => unknown,
): Promise<LocalTable> {
  const random = seededRandom(seed);
  const table = open(new Game({ rules, players, seed, clockMinutes: 25 }));
  while (!table.snapshot(null).isOver) {
    const request = { ...randomStep(table, random), version: table.snapshot(null).version };
    const taken = await table.act(request).catch((error) => {
      if (!(error instanceof MoveError || error instanceof TableError)) throw error;
    });
    if (taken) await look(table, request);
  }
  return table;
}

/**
 * The same game for one seat's eyes, with every tile that it has not seen drawn afresh: the others
 * hold, exchange and draw different tiles, from a different seed. Gives nothing when the new tiles
 * could not have come out of the bag in that order.
 */
function redealt(game: Game, seat: number | null, random: Random): Game | undefined {
  const { events, positions, rules } = game;
  // Each tile that another seat takes is a cell, which is named once the table sees the tile.
  type Cell = { tile?: string };
  const racks: Cell[][] = game.setup.players.map(() => []);
  const before: Cell[][] = [];
  const cells: Cell[] = [];
  const take = (count: number) => Array.from({ length: count }, () => cells[cells.push({}) - 1]!);
  const show = (player: number, tile: string): Cell => {
    const rack = racks[player]!;
    const cell = rack.find((each) => each.tile === tile) ?? rack.find((each) => !each.tile);
    if (!cell) throw new MoveError('wrong-draw', 'The rack is full of tiles that were shown.');
    racks[player] = rack.filter((each) => each !== cell);
    return Object.assign(cell, { tile });
  };
  const names = (list: Cell[]) => list.map(({ tile }) => tile!);
  try {
    const rewritten = events.map((event, at): (() => GameEvent) => {
      if (!('player' in event) || event.player === seat) return () => event;
      const { player } = event;
      if (event.type === 'withdrawal') racks[player] = before[player]!;
      if (event.type === 'play') {
        before[player] = racks[player]!;
        for (const { tile } of positions[at + 1]!.lastPlay!.placed) show(player, rackTileOf(tile));
      }
      if (event.type !== 'rack' && event.type !== 'play' && event.type !== 'exchange') {
        return () => event;
      }
      const back = event.type === 'exchange' ? racks[player]!.slice(0, event.tiles.length) : [];
      const drawn = take(event.type === 'rack' ? event.tiles.length : event.drawn!.length);
      racks[player] = [...racks[player]!.slice(back.length), ...drawn];
      if (event.type === 'rack') return () => ({ ...event, tiles: names(drawn) });
      if (event.type === 'play') return () => ({ ...event, drawn: names(drawn) });
      return () => ({ ...event, tiles: names(back), drawn: names(drawn) });
    });
    const unseen = { ...game.position.offBoard };
    const own = seat === null ? [] : flattenDict(game.position.seats[seat]!.rack);
    for (const tile of [...own, ...racks.flat().flatMap(({ tile }) => tile ?? [])]) unseen[tile]!--;
    const pool = shuffleTiles(flattenDict(unseen), random);
    for (const cell of racks.flat()) cell.tile ??= pool.pop()!;
    const all = flattenDict(tileCounts(rules.tileSet));
    for (const cell of cells) cell.tile ??= pool.pop() ?? all[Math.floor(random() * all.length)]!;
    return new Game({ ...game.setup, seed: 99, events: rewritten.map((make) => make()) });
  } catch (error) {
    if (error instanceof MoveError || /negative/.test(String(error))) return undefined;
    throw error;
  }
}

/** Sets a table that has been through the same events, so that its news is the same too. */
async function replayed(game: Game): Promise<LocalTable> {
  const last = game.events.at(-1)!;
  if (last.type !== 'play' && last.type !== 'exchange') return open(game);
  const earlier = new Game({ ...game.setup, events: game.events.slice(0, -1) });
  const table = open(earlier, seededRandom(game.setup.seed));
  const action =
    last.type === 'play'
      ? {
          type: last.type,
          row: last.row,
          col: last.col,
          direction: last.direction,
          tiles: last.tiles,
        }
      : { type: last.type, tiles: last.tiles };
  await table.act({ seat: last.player, version: table.snapshot(null).version, action });
  return table;
}

describe.each(GAMES)('%s', (_, rules, players) => {
  it('a snapshot is the same whatever the hidden tiles are', async () => {
    const compared = { all: 0, withOtherTiles: 0, late: 0 };
    for (const seed of SEEDS) {
      const random = seededRandom(seed, 1);
      await playOut(rules, players, seed, async (table) => {
        const { game } = table.save();
        const seat = [null, ...players.keys()][Math.floor(random() * (players.length + 1))] ?? null;
        const twin = !game.isOver && redealt(game, seat, random);
        if (!twin) return;
        // The mover's own draw is no secret from them, and would differ in a replay.
        const isMover = (game.events.at(-1) as { player?: number }).player === seat;
        const [real, other] = await Promise.all(
          [game, twin].map((each) => (isMover ? open(each) : replayed(each))),
        );
        expect(JSON.stringify(other!.snapshot(seat))).toBe(JSON.stringify(real!.snapshot(seat)));
        const hidden = (each: Game) =>
          each.position.seats.map(({ rack }) => flattenDict(rack).sort());
        compared.all++;
        if (String(hidden(twin)) !== String(hidden(game))) compared.withOtherTiles++;
        if (game.position.bagSize < 20) compared.late++;
      });
    }
    expect(compared.withOtherTiles).toBeGreaterThan(compared.all / 2);
    expect(compared.withOtherTiles).toBeGreaterThan(40);
    expect(compared.late).toBeGreaterThan(0);
  });

  it('a stale, repeated or out-of-turn action changes nothing', async () => {
    const kinds = new Set<string>();
    for (const seed of SEEDS) {
      const random = seededRandom(seed, 2);
      const past: Parameters<LocalTable['act']>[0][] = [];
      const { history } = (
        await playOut(rules, players, seed, async (table, request) => {
          past.push(request);
          const state = () => [
            formatSave(table.save()),
            ...table.seats.map((s) => table.snapshot(s)),
          ];
          const before = JSON.stringify(state());
          const { version, onTurn, isOver } = table.snapshot(null);
          const old = past[Math.floor(random() * past.length)]!;
          const seat = (onTurn + 1) % players.length;
          const early = { seat, version, action: randomPlay(table.snapshot(seat), random) };
          for (const stale of [
            request,
            old,
            { ...randomStep(table, random), version: old.version },
          ]) {
            await expect(table.act(stale)).rejects.toMatchObject({ code: 'stale' });
          }
          const code = isOver ? 'game-over' : 'out-of-turn';
          await expect(table.act(early)).rejects.toMatchObject({ code });
          expect(JSON.stringify(state())).toBe(before);
        })
      ).snapshot(null);
      for (const { type } of history) kinds.add(type);
    }
    const challenged = rules.challenge === 'void' ? [] : ['withdrawal'];
    expect([...kinds]).toEqual(expect.arrayContaining(['play', 'exchange', 'undo', ...challenged]));
  });
});
