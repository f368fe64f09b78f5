import { describe, expect, test } from 'vitest';
import { hasChromium } from '../../../test/chromium.js';
import { DESKTOP, eventually, useApp } from './app.js';
import { faultsOf } from './axe.js';
import {
  bestMove,
  button,
  confirm,
  fromMenu,
  openGame,
  press,
  seededGame,
  untilMyTurn,
} from './player.js';

describe.skipIf(!hasChromium)('every screen, in Chromium', { timeout: 300_000 }, () => {
  const app = useApp(['en', 'fr']);

  test.each([
    ['light', { width: 320, height: 568 }],
    ['dark', DESKTOP],
  ] as const)(
    'fits, and axe finds nothing serious, in the %s theme',
    async (colorScheme, viewport) => {
      const page = await app.newTab(viewport);
      await page.emulateMedia({ colorScheme });
      const check = async (name: string) => expect.soft(await faultsOf(page), name).toEqual([]);
      const save = seededGame([`Ann in the ${colorScheme}`, 'bot:casual'], { clockMinutes: 25 });
      for (let turn = 0; turn < 2; turn++) save.game.move(bestMove(save.game));
      await openGame(page, app.site.url, save);
      expect(await page.locator('html').getAttribute('data-theme')).toBe(colorScheme);
      for (const next of [/^Hint:/, /^Hint: it goes/, /of 10/]) {
        await page.keyboard.press('!');
        await page.getByText(next).waitFor();
      }
      await check('the game');
      const dialogs = {
        menu: () => press(button(page, 'Menu')),
        unseen: () => press(button(page, /in the bag/)),
        'look-up': () => press(button(page, 'Look up a word')),
        meaning: () => page.keyboard.press('='),
        help: () => page.keyboard.press('?'),
        settings: () => fromMenu(page, 'Settings'),
        pass: () => press(button(page, 'Pass')),
      };
      for (const [name, open] of Object.entries(dialogs)) {
        await open();
        await page.getByRole('dialog').waitFor();
        await check(name);
        await page.keyboard.press('Escape');
        await page.getByRole('dialog').waitFor({ state: 'detached' });
      }
      await fromMenu(page, 'Resign');
      await confirm(page, 'Resign');
      await page.getByRole('dialog', { name: 'Game over' }).waitFor();
      await check('the ending');
      const screens = {
        '': 'Your games',
        new: 'How strong?',
        'new/friends': 'Add a player',
        games: 'Finished',
        settings: 'Add rules',
        help: 'French words',
        nowhere: 'no such page',
        'game/0': 'not on this device',
      };
      for (const [address, text] of Object.entries(screens)) {
        await page.goto(`${app.site.url}#/${address}`);
        await page.getByText(text).first().waitFor();
        if (address === 'new/friends')
          for (const fold of await page.locator('summary').all()) await fold.press('Enter');
        await check(address);
      }
    },
  );

  test('keys alone start a game, its moves are said, and Back leads home', async () => {
    const page = await app.newTab(DESKTOP);
    const focused = () =>
      page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    await page.goto(app.site.url);
    await page.getByRole('navigation').waitFor();
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await eventually(focused).toBe('Play the computer');
    for (const key of ['Tab', 'ArrowLeft', 'Tab']) await page.keyboard.press(key);
    await page.keyboard.type('Kim\n');
    await untilMyTurn(page);
    await eventually(focused).toBe('Board');
    for (const key of ['-', '*', 'Enter']) await page.keyboard.press(key);
    await untilMyTurn(page, 2);
    expect(await page.getByRole('log').textContent()).toMatch(
      /^Kim exchanges 7 tiles\.Beginner bot /,
    );
    await page.goBack();
    await page.getByRole('link', { name: /^Kim.*Your turn/ }).waitFor();
  });

  test('a setting outlasts a reload', async () => {
    const page = await app.newTab();
    await page.goto(`${app.site.url}#/settings`);
    await page.getByLabel('Theme').selectOption('dark');
    await page.reload();
    await page.locator('html[data-theme=dark]').waitFor();
  });
});
