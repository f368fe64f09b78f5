// What the tests of games by link and of hosted games share.
import { countOccurrences } from '@tilerack/dicts-utils';
import { Engine } from '@tilerack/engine';
import type { Move, SeatView } from '@tilerack/scrabble-utils';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { DESKTOP, PHONE } from './app.js';
import { faultsOf } from './axe.js';
import { button, confirm, lay, lexicon } from './player.js';

const engine = new Engine({ lexicon });

/** After so many turns everybody passes, which ends a game soon. `--mode full` plays it out. */
const TURNS_PLAYED = import.meta.env.MODE === 'full' ? Infinity : 4;

/** The best play, or else a pass. */
export function chooseMove(view: SeatView, turn: number): Move {
  const moves = turn < TURNS_PLAYED ? engine.moves(view, { top: 200 }) : [];
  return moves.find(({ move }) => move.type === 'play')?.move ?? { type: 'pass' };
}

/** Checks a screen with axe. With `PICTURES=FOLDER`, in both themes and sizes, and photographs it. */
export async function look(page: Page, name: string): Promise<void> {
  const folder = process.env.PICTURES;
  for (const colorScheme of folder ? (['dark', 'light'] as const) : []) {
    for (const size of [DESKTOP, PHONE]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(size);
      await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      await page.screenshot({ path: `${folder}/${name}-${size.width}-${colorScheme}.png` });
    }
  }
  expect.soft(await faultsOf(page), name).toEqual([]);
}

/** Makes a move with the keys. Any exchange is of the whole rack. */
export async function makeMove(page: Page, move: Move): Promise<void> {
  if (move.type === 'pass') {
    await page.locator('.actions button:enabled', { hasText: 'Pass' }).press('Enter');
    return page.locator('dialog[open] .primary').press('Enter');
  }
  await page.locator('[role=grid]').focus();
  if (move.type === 'play') await lay(page, move, 'keys');
  else for (const key of '-*') await page.keyboard.press(key);
  await page.keyboard.press('Enter');
}

/** The tiles on the rack that is shown. */
export async function tilesOf(page: Page) {
  const tiles = page.locator('.rack [data-tile]');
  return countOccurrences(
    await tiles.evaluateAll((all) => all.map((tile) => tile.dataset.tile).filter(Boolean)),
  );
}

/** Copies the link in the open dialog, and pastes it, as a person would. */
export async function copiedLink(page: Page): Promise<string> {
  await confirm(page, 'Copy the link');
  await button(page, 'Copied').waitFor();
  const pasted = await page.evaluateHandle(() => {
    const field = document
      .querySelector('dialog[open]')
      .appendChild(document.createElement('textarea'));
    field.focus();
    return field;
  });
  await page.keyboard.press('Control+V');
  return pasted.evaluate((field) => (field.remove(), field.value));
}
