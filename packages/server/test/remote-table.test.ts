import { MoveError } from '@tilerack/scrabble-utils';
import { TableClient, TableError } from '@tilerack/session';
import { fetchSummary, type RemoteTable } from '@tilerack/session/remote';
import { expect, test } from 'vitest';
import { openHost, until } from './host.js';

const act = (table: RemoteTable, action) =>
  table.act({ seat: table.seats[0], version: table.snapshot(null).version, action });

test('two people and a bot finish a game through a restart, review it and all follow a rematch', async () => {
  const host = await openHost();
  const game = await host.deal({ players: ['Ann', 'Bo', 'bot:greedy'], hints: true });
  const tables = [await host.join(game.links[0]), await host.join(game.links[1])];
  const watcher = await host.join({ ...game.links[0], token: game.watch });
  await expect(tables[0].fetchSave()).rejects.toMatchObject({ code: 'not-over' });
  await expect(tables[0].rematch()).rejects.toMatchObject({ code: 'not-over' });
  const isOnTurn = (table: RemoteTable) => table.snapshot(null).onTurn === table.seats[0];
  for (let turn = 0; ; turn++) {
    await until(() => watcher.snapshot(null).isOver || tables.some(isOnTurn));
    const table = tables.find(isOnTurn);
    if (!table || table.snapshot(null).isOver) break;
    const [{ move }] = await table.hints(table.seats[0], 1);
    if (turn === 4) await host.stop();
    await Promise.all([act(table, move), turn === 4 && host.start()]);
  }
  await until(() => [watcher, ...tables].every((table) => table.snapshot(null).isOver));
  expect(tables[0].snapshot(null)).toEqual({ ...watcher.snapshot(null), news: expect.anything() });
  const { game: played } = await watcher.fetchSave();
  expect(played.scores).toEqual(watcher.snapshot(null).players.map(({ score }) => score));

  const links = await Promise.all(tables.map((table) => table.rematch()));
  expect(links[0].id).toBe(links[1].id);
  await until(() => watcher.rematchLink);
  const next = await Promise.all([...links, watcher.rematchLink!].map((link) => host.join(link)));
  expect(next.map(({ seats }) => seats)).toEqual([[0], [1], []]);
  expect(await fetchSummary(links[1], host)).toMatchObject({ seat: 1, onTurn: 1, isOver: false });
});

test('a refusal arrives as the error that it was', async () => {
  const host = await openHost();
  const { links } = await host.deal();
  const client = new TableClient(await host.join(links[0]));
  const tiles = client.snapshot.rack.filter((tile) => tile !== '?');
  const play = {
    type: 'play',
    row: 7,
    col: 7,
    direction: 'right',
    tiles: tiles.slice(0, 2),
  } as const;
  const error = await client.act({ ...play, row: 0 }).catch((error) => error);
  expect(error).toBeInstanceOf(MoveError);
  expect(error).toMatchObject({
    code: 'misses-start',
    squares: expect.arrayContaining([expect.anything()]),
  });
  const late = await act(await host.join(links[1]), { type: 'pass' }).catch((error) => error);
  expect(late).toBeInstanceOf(TableError);
  expect(late.code).toBe('out-of-turn');
  await expect(client.nextHint()).rejects.toMatchObject({ code: 'no-hints' });
  await expect(host.join({ ...links[0], token: 'x' })).rejects.toMatchObject({ code: 'bad-link' });
});
