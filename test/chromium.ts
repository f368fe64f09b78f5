import type { Locator, Page } from 'playwright-core';

export { hasChromium, launchChromium } from '../scripts/installed/chromium.js';

export async function centreOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger that can drag, which Playwright's own touchscreen cannot. */
export async function touchscreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints: { x: number; y: number }[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    press: (point: { x: number; y: number }) => send('touchStart', point),
    move: (point: { x: number; y: number }) => send('touchMove', point),
    lift: () => send('touchEnd'),
  };
}
