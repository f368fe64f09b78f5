import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { launchChromium } from './chromium.js';
import { startServer } from './start-server.js';

/** Passes, and gives the bot's reply. */
async function playTurn(page: Page): Promise<string> {
  await page.getByRole('link', { name: 'Play the computer' }).press('Enter');
  await page.getByRole('button', { name: 'Start the game' }).press('Enter');
  await page.locator('.actions button:enabled', { hasText: 'Pass' }).press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Pass' }).press('Enter');
  return page
    .getByRole('log')
    .getByText(/bot (plays|exchanges|passes)/)
    .last()
    .innerText();
}

/**
 * Plays a turn on `scrabble web`, and opens the review page that `useEveryCommand` left.
 *
 * @returns What the bot did.
 */
export async function useWebApp(project: string): Promise<string> {
  const scrabble = join(project, 'node_modules/.bin/scrabble');
  const server = await startServer(scrabble, 'web --port 0 --no-open --json'.split(' '), {
    cwd: project,
  });
  const launching = launchChromium();
  try {
    const site = await (await fetch(`${server.origin}/site.json`)).json();
    const offered = (site.languages as { language: string }[]).map(({ language }) => language);
    assert.deepEqual(offered, ['en'], 'The app offers the languages that are installed.');
    const page = await (await launching).newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(pathToFileURL(join(project, 'review.html')).href);
    await page.locator('.review .tr-board').waitFor();
    await page.goto(server.origin);
    return await playTurn(page);
  } finally {
    await Promise.all([launching.then((browser) => browser.close()), server.stop()]);
  }
}
