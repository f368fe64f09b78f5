import { gunzipSync } from 'node:zlib';
import { parseSave } from '@tilerack/notation';
import { describe, expect, test } from 'vitest';
import { hasChromium } from '../../../test/chromium.js';
import { eventually, PLAIN_HOST, useApp } from './app.js';
import {
  button,
  confirm,
  downloaded,
  openGame,
  press,
  seededGame,
  startGame,
  storedGame,
  takeTurn,
  untilMyTurn,
} from './player.js';

describe.skipIf(!hasChromium)('when things go wrong, in Chromium', { timeout: 300_000 }, () => {
  const app = useApp();

  async function pass(page) {
    await press(button(page, 'Pass'));
    await confirm(page, 'Pass');
  }

  test('after a failed download and its retry, the app plays offline, and a new version waits', async () => {
    const device = await app.newDevice();
    const page = await device.newPage();
    app.site.alter = (path, response) => (path.endsWith('/words.json') ? undefined : response);
    await startGame(page, app.site.url);
    await page.getByRole('alert').getByText('The word list could not be downloaded').waitFor();
    app.site.alter = (_, response) => response;
    await press(button(page, 'Try again'));
    await untilMyTurn(page);
    expect(app.site.requests.filter(({ path }) => path.includes('meanings'))).toEqual([]);
    await page.evaluate(() => navigator.serviceWorker.ready);

    app.site.alter = () => undefined;
    await device.setOffline(true);
    const session = await device.newCDPSession(page);
    await session.send('Network.clearBrowserCache');
    await page.goto('about:blank');
    await startGame(page, app.site.url);
    await untilMyTurn(page);
    await untilMyTurn(page, await takeTurn(page, 'keys'));
    await press(button(page, 'Look up a word'));
    await page.keyboard.type('qi\n');
    await page.getByText('The meanings could not be downloaded').waitFor();

    await device.setOffline(false);
    app.site.alter = (path, response) => {
      if (path !== '/sw.js') return response;
      const body = Buffer.from(`${gunzipSync(response.body)}// The next version.`);
      return { status: 200, headers: { 'content-type': 'text/javascript' }, body };
    };
    await press(button(page, 'Try again'));
    await page.getByText('life force').waitFor();
    await press(button(page, 'Close'));
    await page.evaluate(async () => {
      window.isSameLoad = true;
      await (await navigator.serviceWorker.ready).update();
    });
    await eventually(() =>
      page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting),
    ).toBe(true);
    await untilMyTurn(page, await takeTurn(page, 'keys'));
    expect(await page.evaluate(() => window.isSameLoad)).toBe(true);
    await press(page.getByRole('link', { name: 'Home' }));
    await Promise.all([page.waitForEvent('load'), press(button(page, 'Update'))]);
    await page.locator('.game-card').first().waitFor();
    expect(await button(page, 'Update').count()).toBe(0);
  });

  test('on plain HTTP with storage refused, the game says so, goes on, and can be downloaded', async () => {
    const page = await (await app.newDevice()).newPage();
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
      IDBFactory.prototype.open = Storage.prototype.setItem = refuse;
    });
    await startGame(page, app.site.url.replace('127.0.0.1', PLAIN_HOST));
    await page.getByRole('alert').getByText('This game is not being saved').waitFor();
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await pass(page);
    await untilMyTurn(page, 2);
    const file = await downloaded(page, () => press(button(page, 'Download')));
    expect(parseSave(String(file)).game.position.turns).toBe(2);
  });

  test('storage that fills up is said, and catches up once there is room', async () => {
    const page = await app.newTab();
    await openGame(page, app.site.url, seededGame(['Hoarder', 'bot:greedy']));
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('The disk is full.', 'QuotaExceededError');
      };
    });
    await pass(page);
    await untilMyTurn(page, 2);
    await page.getByText('This game is not being saved').waitFor();
    expect((await storedGame(page)).position.turns).toBe(0);
    const mayClose = () =>
      page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
    expect(await mayClose()).toBe(false);
    await page.evaluate(() => window.makeRoom());
    await page.keyboard.press('-');
    await page.keyboard.press('*');
    await page.keyboard.press('Enter');
    await untilMyTurn(page, 4);
    expect((await storedGame(page)).position.turns).toBe(4);
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(await mayClose()).toBe(true);
  });

  test('a crashed worker is said, nobody moves for the bot, and a retry goes on', async () => {
    const page = await app.newTab();
    const started = page.waitForEvent('worker', (worker) => worker.url().includes('computer'));
    await openGame(page, app.site.url, seededGame(['Patient', 'bot:greedy']));
    await untilMyTurn(page, await takeTurn(page, 'keys'));
    await (
      await started
    ).evaluate(() => {
      self.postMessage = () => void setTimeout(() => reportError(new Error('Out of memory')));
    });
    app.expected.push('Out of memory');
    await takeTurn(page, 'keys');
    await page
      .getByRole('alert')
      .getByText(/Greedy bot could not move.*Out of memory/)
      .waitFor();
    expect((await storedGame(page)).position.turns).toBe(3);
    await press(button(page, 'Try again'));
    await untilMyTurn(page, 4);
  });

  test('two tabs follow one game, and one that missed the news cannot overwrite it', async () => {
    const [first, second, deaf] = [await app.newTab(), await app.newTab(), await app.newTab()];
    await deaf.addInitScript(() => void (BroadcastChannel.prototype.addEventListener = () => {}));
    await openGame(first, app.site.url, seededGame(['Twin', 'bot:greedy']));
    for (const page of [second, deaf]) {
      await page.goto(first.url());
      await untilMyTurn(page);
    }
    await takeTurn(first, 'keys');
    await untilMyTurn(second, 2);
    await takeTurn(second, 'keys');
    await untilMyTurn(first, 4);
    const { events } = await storedGame(first);
    await pass(deaf);
    await untilMyTurn(deaf, 4);
    await deaf.getByText('moved on in another tab').waitFor();
    expect((await storedGame(first)).events).toEqual(events);
  });
});
