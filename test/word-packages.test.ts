import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../scripts/commands.js';

/** The command has every word package installed. */
const require = createRequire(join(ROOT, 'packages/scrabble-cli/package.json'));
const { openWordFiles, WORD_FILES } = require('@tilerack/words-en/files');
const bytesOf = (language: string, file: string) =>
  readFileSync(require.resolve(`@tilerack/words-${language}/data/${file}`));
const filesOf = (language: string) => openWordFiles(async (file) => bytesOf(language, file));
const identify = ({ name, fingerprint, hasGaddag }) => ({ name, fingerprint, hasGaddag });

describe.each(['en', 'fr', 'de', 'es'])('words-%s', (language) => {
  const own = require(`@tilerack/words-${language}`);

  test('its small files make what its loaders give in Node', async () => {
    const files = filesOf(language);
    expect(identify(await files.loadLexicon())).toEqual(identify(await own.loadLexicon()));
    expect((await files.loadCommonWords()).map(identify)).toEqual(
      (await own.loadCommonWords()).map(identify),
    );
    for (const load of ['loadListInfo', 'loadSlurs', 'loadObscenities']) {
      expect(await files[load]()).toEqual(await own[load]());
    }
    const meanings = await files.loadMeanings();
    expect(meanings?.define('qi').includes('life force')).toBe(language === 'en' || undefined);
  });

  test('all its files but the meanings compress to under 450 kB', () => {
    const sizes = WORD_FILES.filter((file) => file !== 'meanings.json').map(
      (file) => gzipSync(bytesOf(language, file)).length,
    );
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(450_000);
  });
});

test('files of two lists are not read as one', async () => {
  const mixed = openWordFiles(async (file) => bytesOf(file === 'list.json' ? 'fr' : 'en', file));
  await expect(mixed.loadLexicon()).rejects.toThrow(/words.json .* another edition/);
  await expect(mixed.loadCommonWords()).rejects.toThrow(/common.json .* another edition/);
});

test("a site's page in place of a file is named, and the file is asked for again", async () => {
  const answers = [Buffer.from('<!doctype html>'), bytesOf('en', 'slurs.json')];
  const files = openWordFiles(async () => answers.shift());
  await expect(files.loadSlurs()).rejects.toThrow('slurs.json is not word data');
  expect((await files.loadSlurs()).size).toBeGreaterThan(100);
});
