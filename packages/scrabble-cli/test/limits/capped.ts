import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { createHome, MAIN } from '../scrabble.js';

export const MIB = 2 ** 20;
export const home = createHome();

/** One run of the command. */
export interface Attempt {
  /** A script to run in its place, for a limit that only a library has. */
  readonly script?: string;
  /** Arguments in one string are split at the spaces. */
  readonly args: string | readonly string[];
  readonly input?: string;
  /** For a job too long to wait for: ends it, as a success, at its first report of progress. */
  readonly untilProgress?: boolean;
}

/** What a run may use. The time is there to catch a hang, and says nothing of speed. */
export interface Cap {
  readonly megabytes: number;
  readonly seconds: number;
}

export const SMALL: Cap = { megabytes: 250, seconds: 100 };

/** Linux counts the parent's memory at the fork in `maxRSS`, so its own figure comes first. */
const REPORT_PEAK = home.write(
  'report-peak.cjs',
  `const fs = require('node:fs');
  if (require('node:worker_threads').isMainThread) process.on('exit', () => {
    const status = process.platform === 'linux' ? fs.readFileSync('/proc/self/status', 'utf8') : '';
    fs.writeSync(3, /VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? String(process.resourceUsage().maxRSS));
  });`,
);

const END_AT_PROGRESS = home.write(
  'end-at-progress.cjs',
  `process.stderr.write = (text) => {
    const isProgress = text.includes('%');
    require('node:fs').writeSync(isProgress ? 1 : 2, text);
    if (isProgress) process.exit(0);
  };`,
);

/** Runs the built command, and fails if it dies or goes over the cap. */
export async function runCapped(
  { script = MAIN, args, input = '', untilProgress }: Attempt,
  { megabytes, seconds } = SMALL,
) {
  const node = [`--max-old-space-size=${megabytes}`, '--require', home.path(REPORT_PEAK)];
  if (untilProgress) node.push('--require', home.path(END_AT_PROGRESS));
  const argv = [...node, script, ...(typeof args === 'string' ? args.split(' ') : args)];
  const child = spawn(process.execPath, argv, {
    ...home.options,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    timeout: 1000 * seconds,
    killSignal: 'SIGKILL',
  });
  // A refusal need not read its input.
  child.stdin.on('error', () => undefined).end(input);
  const [[status, signal], stdout, stderr, peak] = await Promise.all([
    once(child, 'close'),
    ...[1, 2, 3].map((stream) => text(child.stdio[stream] as Readable)),
  ]);
  expect(signal, stderr).toBeNull();
  expect(parseInt(peak) / 1024, 'peak memory in MiB').toBeLessThan(megabytes);
  return { status, stdout, stderr };
}

export async function expectWorks(attempt: Attempt, shows: RegExp, cap?: Cap) {
  const { status, stdout, stderr } = await runCapped(attempt, cap);
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(shows);
}

export async function expectRefused(attempt: Attempt, names: RegExp, cap?: Cap) {
  const { status, stdout, stderr } = await runCapped(attempt, cap);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(names);
}
