import { nameMove } from '@tilerack/session';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { hasChromium } from '../../../test/chromium.js';
import { useApp } from './app.js';
import { faultsOf } from './axe.js';
import { bestMove, button, lay, openGame, press, seededGame } from './player.js';

describe.skipIf(!hasChromium)('trying again, in Chromium', { timeout: 300_000 }, () => {
  const app = useApp();
  const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).last();
  const shown = async (page: Page) => (await page.locator('main').innerHTML()).toUpperCase();

  test('a costly turn is played before its answer is shown, and a miss comes back', async () => {
    const save = seededGame(['Ann', 'bot:expert'], { start: { racks: [[...'MUZJIKS']] } });
    const best = bestMove(save.game);
    expect(nameMove(best, save.game.view())).toBe('8B MUZJIKS');
    save.game.move({ type: 'pass' });
    save.game.move({ type: 'resign' });
    const page = await app.newTab({ width: 320, height: 568 });
    await openGame(page, app.site.url, save);
    await press(link(page, 'Review'));
    await link(page, 'Try again').waitFor();
    for (const key of ['b', '1']) await page.keyboard.press(key);
    expect(await shown(page)).not.toContain('MUZJIKS');
    expect(await faultsOf(page)).toEqual([]);

    await press(button(page, 'Always show answers'));
    await page.reload();
    await page.getByText('MUZJIKS is a bingo').waitFor();
    await page.getByLabel('Let me try').check();
    await press(link(page, 'Try again'));
    await page.getByText('Find the best move').waitFor();
    expect(await shown(page)).not.toContain('MUZJIKS');
    await lay(page, { ...best, col: 7, tiles: [...'SKIM'] }, 'keys');
    await page.keyboard.press('Enter');
    await page.getByText(/That loses about \d+ points/).waitFor();
    await page.getByText('This turn comes back today.').waitFor();
    expect(await faultsOf(page)).toEqual([]);

    await page.goto(`${app.site.url}#/stats`);
    await page.getByText('over 1 turn of 1 game').waitFor();
    const next = link(page, 'Practise next: Bingos');
    expect(await next.getAttribute('href')).toBe('#/puzzles?theme=bingo');
    expect(await faultsOf(page)).toEqual([]);
    await page.goto(`${app.site.url}#/`);
    await page.locator('.home').waitFor();
    await press(link(page, '1 turn to try again'));
    await press(button(page, 'Clear'));
    await lay(page, best, 'keys');
    await page.keyboard.press('Enter');
    await page.getByText('That is the best move!').waitFor();
    await press(button(page, 'Next'));
    await page.getByText('No turn is waiting').waitFor();
  });

  test('a damaged log is named, and a review leaves it as it is', async () => {
    const page = await app.newTab();
    const stored = () => page.evaluate(() => localStorage['tilerack.practice']);
    await page.goto(`${app.site.url}#/review`);
    await page.evaluate(() => (localStorage['tilerack.practice'] = '{"format":"tiler'));
    await page.reload();
    await press(page.locator('.game-card'));
    await page.getByText('The practice log is damaged').waitFor();
    expect(await stored()).toBe('{"format":"tiler');
  });

  test('with cores to spare a review has its own workers, and tells of costly turns meanwhile', async () => {
    const save = seededGame(['Ann', 'Bo'], { start: { racks: [[...'MUZJIKS']] } });
    const [opening, { game }] = [bestMove(save.game), save];
    game.move({ ...opening, col: 7, tiles: [...'SKI'] });
    while (!game.isOver) game.move(bestMove(game));
    const page = await app.newTab({ width: 320, height: 568 });
    await page.addInitScript(() => {
      Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
    });
    await openGame(page, app.site.url, save);
    await page.goto(page.url().replace('#/game/', '#/review/'));
    await page.locator('.reviewing').getByText('Turn 1 · Ann · 8H SKI').waitFor();
    expect(await shown(page)).not.toContain('MUZJIKS');
    await link(page, 'Try again').waitFor();
    const thinkers = page.workers().filter((worker) => worker.url().includes('computer'));
    expect(thinkers.length).toBeGreaterThanOrEqual(2);
  });
});
