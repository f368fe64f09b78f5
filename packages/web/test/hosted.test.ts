import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { countOccurrences } from '@tilerack/dicts-utils';
import { formatTypedMove } from '@tilerack/notation';
import { placedTiles } from '@tilerack/scrabble-utils';
import type { Snapshot } from '@tilerack/session';
import { type GameLink, HostClient, parseLink } from '@tilerack/session/remote';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hasChromium } from '../../../test/chromium.js';
import { createHome } from '../../scrabble-cli/test/scrabble.js';
import { chooseMove, copiedLink, look, makeMove, tilesOf } from './apart.js';
import { eventually, PLAIN_HOST, useApp } from './app.js';
import { button, confirm, fromMenu, lay, press, untilMyTurn } from './player.js';

/** A way to the host on loopback, whose connections can be cut, and which outlasts a restart. */
async function openLine() {
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(line.hostPort, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(
        from.on('error', () => to.destroy()).on('close', () => (sockets.delete(from), to.end())),
      );
      from.pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const line = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    hostPort: 0,
    cut: () => sockets.forEach((socket) => socket.destroy()),
    close: () => (line.cut(), server.close()),
  };
  return line;
}

describe.skipIf(!hasChromium)('hosted games, in Chromium', { timeout: 900_000 }, () => {
  const app = useApp();
  const home = createHome();
  // The host serves every test of this file.
  home.options.timeout = 900_000;
  let line: Awaited<ReturnType<typeof openLine>>;
  let host: ReturnType<typeof home.start>;
  let key: string;

  async function startHost() {
    host = home.start('host --listen 127.0.0.1 --port 0 --json');
    const ready = JSON.parse((await host.next(/\{.*\}\n/))[0]);
    line.hostPort = Number(new URL(ready.url).port);
    key = ready.key;
  }
  beforeAll(async () => {
    line = await openLine();
    app.site.url = line.url;
    await startHost();
  });
  afterAll(async () => {
    host?.child.kill();
    line?.close();
    await host?.ended;
  });

  // The test's own requests go straight to the host, on connections that no restart leaves behind.
  const direct = () => `http://127.0.0.1:${line.hostPort}/`;
  const fetchOnce = (url: string, init: RequestInit) =>
    fetch(url, { ...init, headers: { ...init.headers, connection: 'close' } });
  const client = () => new HostClient({ site: direct(), key }, { fetch: fetchOnce });
  const byLine = (link: string, name = '127.0.0.1') =>
    line.url.replace('127.0.0.1', name) + new URL(link).hash;
  async function snapshotAt(link: string): Promise<Snapshot> {
    const { id, token } = parseLink(link) as GameLink;
    return (
      await fetchOnce(`${direct()}api/games/${id}`, {
        headers: { authorization: `Bearer ${token}` },
      })
    ).json();
  }
  async function openAt(link: string, name?: string): Promise<Page> {
    const page = await (await app.newDevice()).newPage();
    await page.goto(byLine(link, name));
    return page;
  }

  test('two browsers, one on plain HTTP, and a terminal finish a game through cuts and a restart', async () => {
    const ann = await openAt(`${line.url}#/host/${key}`, PLAIN_HOST);
    await ann.getByText('No games yet').waitFor();
    expect(await ann.evaluate(() => [isSecureContext, location.hash])).toEqual([false, '#/host']);
    await press(ann.getByRole('link', { name: 'New game' }));
    await press(button(ann, 'Add a player'));
    const names = ['Ann', '<i>Bo', 'Cy'];
    for (const [at, name] of names.entries()) await ann.getByRole('textbox').nth(at).fill(name);
    await ann.getByLabel('Clock').selectOption('45');
    await ann.getByLabel(/^Rules/).selectOption('tournament');
    await ann.reload();
    expect(await ann.getByLabel(/^Rules/).inputValue()).toBe('tournament');
    await ann.getByLabel(/^Rules/).selectOption('classic');
    await look(ann, 'host-new');
    await press(button(ann, 'Start the game'));
    const links: string[] = [];
    for (const name of names) {
      await press(button(ann, `Link for ${name}`));
      await ann.getByRole('img', { name: /^QR code/ }).waitFor();
      if (name === 'Cy') await look(ann, 'host-code');
      links.push(await copiedLink(ann));
      await press(button(ann, 'Close'));
    }
    await look(ann, 'host-links');
    await press(ann.getByRole('link', { name: 'Play here as Ann' }));
    await eventually(() => ann.getByRole('img', { name: 'Not connected' }).count()).toBe(2);
    const pages = [ann, await openAt(links[1])];
    const cy = home.start(['join', byLine(links[2]), '--plain']);
    onTestFinished(() => void cy.child.kill());
    await eventually(() => ann.getByRole('img', { name: 'Connected', exact: true }).count()).toBe(
      3,
    );

    let now = await snapshotAt(links[0]);
    for (let turn = 0; !now.isOver; turn++) {
      const { onTurn } = now;
      const { view, rack } = await snapshotAt(links[onTurn]);
      const [move, page] = [chooseMove(view, turn), pages[onTurn]];
      if (page) {
        await untilMyTurn(page, turn);
        await eventually(() => page.title()).toMatch(/^● Your turn/);
        expect(await tilesOf(page)).toEqual(countOccurrences(rack));
      } else await cy.next(/Cy> /);
      // The move at the restart is made while the host is down.
      if (turn === 3) {
        host.child.kill('SIGKILL');
        await host.ended;
        await page.getByText('Reconnecting').waitFor();
        await look(page, 'hosted-reconnecting');
      }
      if (page) await makeMove(page, move);
      else cy.type(formatTypedMove(move, view));
      if (turn === 3) await startHost();
      else if (turn % 4 === 1) line.cut();
      await eventually(async () => (now = await snapshotAt(links[0])).turns).toBe(turn + 1);
    }

    expect(now.turns).toBeGreaterThan(6);
    const scores = now.players.map(({ score }) => String(score));
    for (const page of pages) {
      await page.getByRole('dialog', { name: 'Game over' }).waitFor();
      expect(await page.locator('.players .score').allTextContents()).toEqual(scores);
    }
    await eventually(() => cy.output.stdout.slice(-1500)).toMatch(/ wins|tie/);
    await ann
      .getByRole('dialog')
      .getByRole('link', { name: /Review/ })
      .waitFor();
    await look(ann, 'hosted-over');
    await confirm(pages[1], 'Play again');
    await pages[1].locator('[data-turn="0"]').waitFor();
    await ann.getByText('<i>Bo wants to play again').waitFor();
    await press(ann.getByRole('dialog').getByRole('link', { name: /Review/ }));
    await ann.locator('.tr-board').waitFor();
    expect(ann.url()).toContain('#/review/hosted-');
    const cached = await pages[1].evaluate(async () => {
      await navigator.serviceWorker.ready;
      const all = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return all.flat().map(({ url }) => url);
    });
    expect(cached.length).toBeGreaterThan(5);
    expect(cached.filter((url) => url.includes('/api/'))).toEqual([]);
  });

  test('a table has chat, announced hints, consent, a watcher, two tabs and a way to the next game', async () => {
    const { id, seats, watch } = await client().create({ players: ['Di', 'Ed'], hints: true });
    const other = await client().create({ players: ['Di', 'bot:casual'] });
    const [di, ed, watcher] = [
      await openAt(other.seats[0].link),
      await openAt(seats[1].link),
      await openAt(watch.link),
    ];
    await untilMyTurn(di);
    await di.goto(byLine(seats[0].link));
    await eventually(() => di.title()).toMatch(/Your turn.*Ed/);
    const twin = await di.context().newPage();
    await twin.goto(di.url());
    await untilMyTurn(twin);
    await ed.evaluate(() => {
      window.heard = [];
      OscillatorNode.prototype.start = () => void window.heard.push('chime');
      OscillatorNode.prototype.stop = () => {};
      document.hasFocus = () => false;
      window.Notification = class extends EventTarget {
        static permission = 'granted';
        constructor(title) {
          super();
          window.heard.push(title);
        }
      };
    });

    await press(button(ed, 'Chat'));
    await ed.getByRole('textbox', { name: 'Message' }).fill('<img src=x> good luck!');
    await ed.keyboard.press('Enter');
    await press(button(di, 'Chat, 1'));
    await di.getByRole('dialog').getByText('<img src=x> good luck!').waitFor();
    await di.getByText('1 watching').waitFor();
    await look(di, 'hosted-chat');
    for (const page of [di, ed]) await press(button(page, 'Close'));
    await press(button(di, 'Hint'));
    await ed
      .getByText(/Di .*hint/)
      .first()
      .waitFor();

    await press(button(di, 'Pass'));
    await confirm(di, 'Pass');
    for (const page of [twin, watcher]) await page.locator('[data-turn="1"]').waitFor();
    expect(await button(twin, 'Pass').isDisabled()).toBe(true);
    expect(await tilesOf(watcher)).toEqual({});
    await eventually(() => ed.evaluate(() => [...new Set(window.heard)])).toEqual([
      'chime',
      'Your turn',
    ]);
    await di.getByText('Another game waits for you').waitFor();
    await look(di, 'hosted-waiting');
    await fromMenu(twin, 'Undo the last move');
    await eventually(() => ed.title()).toMatch(/Your answer is wanted/);
    await look(ed, 'hosted-consent');
    await press(button(ed, 'Agree'));
    await di.locator('[data-turn="0"]').waitFor();
    await twin.close();
    await di.goto(line.url);
    await eventually(() => di.getByRole('link', { name: /Your turn/ }).count()).toBe(2);

    await di.goto(`${line.url}#/host/${key}`);
    await di.getByText(/games? on this host/).waitFor();
    await look(di, 'host-games');
    await press(di.locator(`a[href$="${id}"]`));
    await press(button(di, 'Link for Ed'));
    await confirm(di, 'Replace this link');
    await press(button(di, 'Replace'));
    await ed.getByText('This link does not work').waitFor();
    await eventually(() => di.getByRole('textbox').inputValue()).not.toContain(
      new URL(seats[1].link).hash,
    );
    await ed.goto(byLine(await copiedLink(di)));
    await ed.locator('[data-turn="0"]').waitFor();
    await press(button(di, 'Close'));
    await press(di.locator('main > .menu').getByRole('button', { name: 'End the game' }));
    await confirm(di, 'End the game');
    for (const page of [ed, watcher])
      await page.getByRole('dialog', { name: 'Game over' }).waitFor();
  });

  test('a pasted link opens; a move on its way is shown and locked, and leaving says so', async () => {
    // The host deals at random, and now and then a first rack makes no word.
    let seats, move;
    for (let deal = 0; deal < 5 && move?.type !== 'play'; deal++) {
      ({ seats } = await client().create({ players: ['Kit', 'Lu'] }));
      move = chooseMove((await snapshotAt(seats[0].link)).view, 0);
    }
    const page = await openAt(`${line.url}#/link`, PLAIN_HOST);
    await press(button(page, 'I was sent a link'));
    await page
      .getByRole('dialog')
      .getByRole('textbox')
      .fill(`Come (${byLine(seats[0].link)}).`);
    await confirm(page, 'Open');
    await untilMyTurn(page);
    await page.route('**/actions', (route) => route.abort());
    await page.locator('[role=grid]').focus();
    await lay(page, move, 'keys');
    const left = await tilesOf(page);
    await page.keyboard.press('Enter');
    await page.getByText('Sending your move').waitFor();
    await look(page, 'hosted-sending');
    expect(await page.locator('.actions button:enabled').count()).toBe(0);
    for (const key of ['Escape', 'Backspace', '-', '*']) await page.keyboard.press(key);
    expect(await tilesOf(page)).toEqual(left);

    await press(page.getByRole('link', { name: 'Home' }));
    await page.getByRole('dialog', { name: 'It may not have arrived' }).waitFor();
    await look(page, 'hosted-left-unsent');
    await press(page.getByRole('link', { name: 'Back to the game' }));
    await press(button(page, /^Play \d+$/));
    await page.getByText('Sending your move').waitFor();
    await page.unroute('**/actions');
    await page.getByText('Waiting for Lu').waitFor();
    expect((await snapshotAt(seats[0].link)).history).toMatchObject([
      { placed: placedTiles(move) },
    ]);
  });

  test('a rematch reaches whoever has left, from any copy, and outlasts its deletion', async () => {
    const { id, seats } = await client().create({ players: ['Max', 'Nia'] });
    await client().end(id, 0);
    const [max, nia] = [await openAt(seats[0].link), await openAt(seats[1].link)];
    for (const page of [max, nia]) await page.getByRole('link', { name: /Review/ }).waitFor();
    await nia.goto(`${line.url}#/help`);
    await max.goto(`${line.url}#/game/hosted-${id}`);
    await press(button(max, 'Play again'));
    await max.getByText('Waiting for Nia').waitFor();
    const [{ id: first }] = (await client().list()).games;
    expect(max.url()).toContain(`#/join/${first}/`);

    await nia.goto(`${line.url}#/`);
    const offer = nia.getByRole('link', { name: /Max wants to play again/ });
    expect(await offer.getAttribute('href')).toContain(first);
    await look(nia, 'hosted-rematch-offer');
    await nia.goto(`${line.url}#/help`);
    await client().remove(first);
    await press(max.getByRole('link', { name: 'Open the game before it' }));
    await press(button(max, 'Join the next game'));
    await max.getByText('Waiting for Nia').waitFor();
    await nia.goto(`${line.url}#/`);
    await nia.getByText('Link no longer works').waitFor();
    await press(offer);
    await untilMyTurn(nia);
    expect(nia.url()).toContain(max.url().split('/').at(-2));
    expect(nia.url()).not.toContain(first);

    await nia.route('**/summary', (route) => route.abort());
    await nia.goto(`${line.url}#/`);
    await nia.getByText('The host does not answer').waitFor();
    await nia.getByRole('link', { name: /Last known: Your turn/ }).waitFor();
    await look(nia, 'hosted-host-down');
    await nia.unroute('**/summary');
    await nia.evaluate(() => dispatchEvent(new Event('online')));
    await nia.getByText('Your turn', { exact: true }).waitFor();
  });

  test('the host’s games come a page at a time, and a wrong key is said', async () => {
    while (!(await client().list()).next) {
      for (let made = 0; made < 10; made++) await client().create({ players: ['Flo', 'Gus'] });
    }
    const { games, total } = await client().list();
    const page = await openAt(`${line.url}#/host/wrong`);
    await page.getByText('This is not the host’s link').waitFor();
    await page.goto(`${line.url}#/host/${key}`);
    await eventually(() => page.locator('.game-card').count()).toBe(games.length);
    await press(button(page, 'Older'));
    await eventually(() => page.locator('.game-card').count()).toBe(total - games.length);
  });

  test('a seat that is removed in one tab is not stored again by another that has it open', async () => {
    const { seats } = await client().create({ players: ['Una', 'Vic'] });
    const seated = await openAt(seats[0].link);
    await untilMyTurn(seated);
    const list = await seated.context().newPage();
    await list.goto(line.url);
    await press(button(list, 'Remove Una v Vic'));
    await confirm(list, 'Remove');
    await seated.getByText('This game is not on this device').waitFor();
    expect(await list.evaluate(() => Object.keys(localStorage))).toEqual(['tilerack.settings']);
  });
});
