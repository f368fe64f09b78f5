import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, readText, tokensOf } from './pages.js';

// A fence that names a file shows one that `check:packages` runs.
const listings = PAGES.flatMap((page) =>
  tokensOf(readText(page)).flatMap(({ type, info, content }) => {
    const file = type === 'fence' && / file=(\S+)/.exec(info)?.[1];
    return file ? [[posix.join(posix.dirname(page), file), content] as const] : [];
  }),
);

test.each(listings)('the manual shows %s as it is', (file, shown) => {
  expect(shown).toBe(readText(file));
});
