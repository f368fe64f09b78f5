import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderStore, memoryStore } from '../src/index.js';
import { openHost } from './host.js';

// The fixture is never remade: whatever a host has stored must open in every later one.
test('a store of version 1 opens with its key, links, chat, rematch and clocks', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tilerack-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(new URL('fixtures/store-version-1', import.meta.url), folder, { recursive: true });
  const host = await openHost({ store: folderStore(folder), now: () => Date.parse('2026-02-01') });
  expect(host.key).toBe('94089103385312483458c6862ee8484b');
  const bo = await host.join({
    site: host.site,
    id: '0mjve7pc09e6124c7',
    token: 'ba4d1b9c13a95c4531add15d3c8d67da',
  });
  expect(bo.snapshot(1)).toMatchObject({ isOver: true, winners: [0] });
  expect(bo.room.chat).toMatchObject([{ seat: 0, text: 'Good luck!' }]);
  const next = await host.join(bo.rematchLink!, { now: () => 0 });
  expect(next.snapshot(1).players[1].timeLeft).toBe(25 * 60_000 - 4000);
});

test.each([
  ['{"format":"tilerack-host","version":2}', 'newer Tilerack'],
  ['{"format":"tilerack-host","version":1,"key":""}', 'host.json is damaged'],
  ['', 'host.json is damaged'],
])('a key that cannot be read is refused, and not replaced: %s', async (text, cause) => {
  const store = memoryStore();
  await store.write('host.json', text);
  await expect(openHost({ store })).rejects.toThrow(cause);
  expect(await store.read('host.json')).toBe(text);
});
