import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

export const hasChromium = executablePath !== undefined;

export function launchChromium(args: string[] = []): Promise<Browser> {
  // Emulating a graphics card costs more than drawing without one.
  return chromium.launch({ executablePath, args: ['--disable-gpu', ...args] });
}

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
