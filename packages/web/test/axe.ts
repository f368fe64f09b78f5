import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe finds serious on the screen, and whether the screen is wider than the window. */
export async function faultsOf(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // What is behind a dialog is inert, and has its own check.
    const include = [document.querySelector('dialog:modal') ?? document.documentElement];
    const options = { resultTypes: ['violations'], preload: false, selectors: false };
    const all = await window.axe.run(
      { include },
      { ...options, rules: { 'color-contrast': { enabled: false } } },
    );
    // The board's drawing is text on shapes, whose contrast axe takes seconds to give up on.
    const contrast = await window.axe.run(
      { include, exclude: ['svg'] },
      { ...options, runOnly: ['color-contrast'] },
    );
    const found = [...all.violations, ...contrast.violations]
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
    return document.documentElement.scrollWidth > innerWidth ? [...found, 'too wide'] : found;
  });
}
