import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

/** The headless shell is the same engine with no browser window around it, at half the cost. */
const PROGRAMS = ['chromium-headless-shell', 'chromium'];

const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  // Emulating a graphics card costs more than drawing without one.
  '--disable-gpu',
];

function findOnPath(programs: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const hasChromium = findOnPath(PROGRAMS) !== undefined;

/** Starts the first of these programs that is on the `PATH`. */
export function launchChromium(
  args: readonly string[] = [],
  programs = PROGRAMS,
): Promise<Browser> {
  const executablePath = findOnPath(programs);
  assert(executablePath, `This needs ${programs.join(' or ')} on the PATH.`);
  return chromium.launch({ executablePath, args: [...FLAGS, ...args] });
}
