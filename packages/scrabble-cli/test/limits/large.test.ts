// The limits that take long to reach. `pnpm check:limits` runs these.
import { readFileSync, statSync, truncateSync } from 'node:fs';
import { buildLexicon, writeKwg } from '@tilerack/lexicon';
import { seededRandom } from '@tilerack/scrabble-utils';
import { describe, expect, test } from 'vitest';
import { EMPTY_BOARD } from '../scrabble.js';
import { type Attempt, type Cap, expectRefused, expectWorks, home, MIB } from './capped.js';

const LARGE: Cap = { megabytes: 1000, seconds: 600 };
/** Too little to hold the file, so it is refused unread. */
const UNREAD: Cap = { megabytes: 100, seconds: 100 };
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const NODES = 4_194_304;

const WORDS = home.write('words.txt', 'at\ncat\n');
const check = (word: string, file: string): Attempt => ({ args: `check ${word} --words ${file}` });
const withLeaves = (file: string): Attempt => ({
  args: `moves ${EMPTY_BOARD} CAT/ 0/0 0 --words ${WORDS} --leaves ${file}`,
});
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');
const nthWord = (index: number) =>
  [4, 3, 2, 1, 0].map((place) => LETTERS[Math.floor(index / 26 ** place) % 26]).join('');

function resized(file: string, bytes: number): string {
  truncateSync(home.path(file), bytes);
  return file;
}

/** Leaves of seven tiles, in order. */
function* sevens(start = '', from = 0): Generator<string> {
  if (start.length === 7) yield start;
  else for (let next = from; next < 26; next++) yield* sevens(start + LETTERS[next], next);
}

describe.runIf(process.env.MODE === 'full')('large input', { timeout: 1_500_000 }, () => {
  test('a list may have 4,000,000 words in 64 MiB', async () => {
    const text = lines(4_000_000, (index) => `${nthWord(index)}\ta meaning`);
    const file = home.write('list.txt', text.padEnd(64 * MIB, '\n'));
    await expectWorks(check(nthWord(3_999_999), file), /valid/, LARGE);
    await expectRefused(check('at', resized(file, 64 * MIB + 1)), /larger than 64 MiB/, UNREAD);
    home.write(file, `${text}ZZZZZ\n`);
    await expectRefused(check('at', file), /more than 4,000,000 entries/, LARGE);
  });

  test('a list builds until its graph has 4,194,304 nodes', async () => {
    // Long random words share few nodes.
    const random = seededRandom(1);
    const word = () => Array.from({ length: 50 }, () => LETTERS[Math.floor(26 * random())]);
    const fitting = home.write(
      'fits.txt',
      lines(3455, () => word().join('')),
    );
    await expectWorks({ args: `convert ${fitting} fits.kwg` }, /^/, LARGE);
    expect(statSync(home.path('fits.kwg')).size / 4).toBeGreaterThan(NODES - 2000);
    const text = readFileSync(home.path(fitting), 'utf8');
    await expectWorks(check(text.slice(0, 50), 'fits.kwg'), /valid/, LARGE);
    const over = home.write('over.txt', text + word().join(''));
    await expectRefused(check('at', over), /4,194,304 nodes/, LARGE);
  });

  test('a KWG may have 4,194,304 nodes', async () => {
    const file = home.write('padded.kwg', writeKwg(buildLexicon(['at'])));
    await expectWorks(check('at', resized(file, 4 * NODES)), /valid/);
    await expectRefused(check('at', resized(file, 4 * NODES + 4)), /4,194,304 nodes/);
  });

  test('leave values may be 4,000,000 in 128 MiB', async () => {
    const leaves = sevens();
    const rows = lines(3_999_999, () => `${leaves.next().value ?? 'E'},-12.345678901234567`);
    const file = home.write('leaves.csv', `${rows}C,99\n`.padEnd(128 * MIB, '\n'));
    await expectWorks(withLeaves(file), / C +103\.0/, LARGE);
    await expectRefused(withLeaves(resized(file, 128 * MIB + 1)), /larger than 128 MiB/, UNREAD);
    home.write(file, 'E,1\n'.repeat(4_000_001));
    await expectRefused(withLeaves(file), /Line 4000001: the limit is 4,000,000 leaves/, LARGE);
  });

  test('128 MiB of line ends take little more memory than the file', async () => {
    const file = home.write('leaves.csv', 'C,99'.padStart(128 * MIB, '\n'));
    await expectWorks(withLeaves(file), / C +103\.0/, { ...LARGE, megabytes: 600 });
  });

  test('a match runs on 256 threads', async () => {
    const args = `selfplay --games 256 --players bot:greedy,bot:greedy --words ${WORDS} --threads 256`;
    await expectWorks({ args }, /256 games .* on 256 threads/, { ...LARGE, megabytes: 6000 });
  });
});
