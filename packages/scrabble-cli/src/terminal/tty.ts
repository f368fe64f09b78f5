// Taking over the terminal, and giving it back as it was.
import { writeSync } from 'node:fs';

/** The other screen, mouse presses in their modern form, and marks around pasted text. */
const MODES_ON = [1049, 1000, 1006, 2004];
/** The cursor, and wrapping at the right edge. */
const MODES_OFF = [25, 7];

const set = (modes: number[]): string => modes.map((mode) => `\x1b[?${mode}h`).join('');
const reset = (modes: number[]): string => modes.map((mode) => `\x1b[?${mode}l`).join('');

let isTaken = false;

export function takeTerminal(): void {
  if (isTaken) return;
  isTaken = true;
  process.stdin.setRawMode(true);
  process.stdout.write(set(MODES_ON) + reset(MODES_OFF));
}

/** It is synchronous, so that it works while the process exits. */
export function restoreTerminal(): void {
  if (!isTaken) return;
  isTaken = false;
  try {
    writeSync(process.stdout.fd, `\x1b[0m${set(MODES_OFF)}${reset(MODES_ON.toReversed())}`);
    process.stdin.setRawMode(false);
  } catch {
    // The window was closed, and there is nothing left to restore.
  }
}

/** Writes the rows that differ from those shown, as one update where the terminal can. */
export function paint(lines: readonly string[], shown: readonly string[]): void {
  const changed = lines.map((line, y) => (line === shown[y] ? '' : `\x1b[${y + 1}H${line}`));
  if (changed.every((line) => line === '')) return;
  const park = `\x1b[0m\x1b[${lines.length}H`;
  process.stdout.write(`${set([2026])}${changed.join('')}${park}${reset([2026])}`);
}
