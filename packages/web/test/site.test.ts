import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openSite } from '../src/index.js';
import { wordPackage } from './serve.js';

const site = await openSite({
  wordPackages: ['en', 'de'].map(wordPackage),
  extras: { isHosted: true },
});
const textOf = async (path: string) => String(Buffer.from((await site.respond(path)).body));

test('the manifest offers each word package, with its licence and without its large graph', async () => {
  const { languages, extras } = JSON.parse(await textOf('/site.json?fresh'));
  expect(extras).toEqual({ isHosted: true });
  expect(languages).toMatchObject([
    { language: 'en', hasMeanings: true },
    { language: 'de', hasMeanings: false },
  ]);
  for (const { folder } of languages)
    expect(await textOf(`/${folder}/NOTICES.txt`)).toMatch(/licen[cs]e/i);
  expect(site.files.filter(({ path }) => path.endsWith('.kwg'))).toEqual([]);
});

test('every file has a known type and a strict policy, and the page names none from the root', async () => {
  for (const { path, headers } of site.files) {
    expect(headers['content-type'], path).not.toBe('application/octet-stream');
    expect(headers['content-security-policy']).toMatch(/^default-src 'self';(?!.*'unsafe)/);
  }
  expect(await textOf('/')).toContain(`content="default-src 'self'`);
  expect(await textOf('/')).not.toMatch(/(src|href)="(?!\.\/)/);
});

test('a path only picks among the files', async () => {
  for (const path of ['/../package.json', '/%2e%2e/index.js', '//index.html', '/assets', '']) {
    expect((await site.respond(path)).status, path).toBe(404);
  }
});

test('an answer is compressed only for a client that accepts it', async () => {
  expect(String(gunzipSync((await site.respond('/', 'br, gzip')).body))).toBe(await textOf('/'));
  expect((await site.respond('/', 'gzip;q=0')).headers['content-encoding']).toBeUndefined();
});
