// Plays the built app as the tests do, and draws the README's picture of it.
import { fileURLToPath } from 'node:url';
import type { Play } from '@tilerack/scrabble-utils';
import type { Page } from 'playwright-core';
import { launchChromium } from '../../../test/chromium.js';
import { bestMove, lay, openGame, seededGame, untilMyTurn } from './player.js';
import { serveSite } from './serve.js';

const PICTURE = fileURLToPath(new URL('../../../docs/browser.png', import.meta.url));
const TURNS = 10;

const photograph = async (page: Page): Promise<string> =>
  `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;

const site = await serveSite();
const browser = await launchChromium([], ['chromium']);
try {
  const page = await browser.newPage({ viewport: { width: 1120, height: 740 } });
  page.setDefaultTimeout(120_000);
  const save = seededGame(['Ann', 'bot:expert']);
  for (let turn = 0; turn < TURNS; turn++) save.game.move(bestMove(save.game));
  await openGame(page, site.url, save);
  await untilMyTurn(page);
  await lay(page, bestMove(save.game) as Play, 'mouse');
  const desktop = await photograph(page);

  await page.setViewportSize({ width: 360, height: 620 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${site.url}#/puzzle/7`);
  await page.locator('.puzzle').waitFor();
  const phone = await photograph(page);

  const sheet = await browser.newPage({ viewport: { width: 1540, height: 760 } });
  await sheet.setContent(`<style>
    body { display: flex; align-items: center; justify-content: space-between; margin: 4px }
    img { border: 6px solid #57534a; border-radius: 22px }
  </style>${desktop}${phone}`);
  await sheet.screenshot({ path: PICTURE, omitBackground: true });
} finally {
  await Promise.all([browser.close(), site.close()]);
}
