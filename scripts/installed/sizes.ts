import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { npm } from '../commands.js';

const MAX_LETTER_SCORE_BYTES = 2_000;
const MAX_DOWNLOAD_BYTES = 10_000_000;

/** Checks the bytes that `letterScore` alone adds to a page: minified, and not compressed. */
export function checkLetterScoreSize(project: string): number {
  const { outputFiles } = buildSync({
    stdin: { contents: `export { letterScore } from '@tilerack/scoring';`, resolveDir: project },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const bytes = outputFiles[0]!.contents.length;
  assert(bytes < MAX_LETTER_SCORE_BYTES, `letterScore bundles to ${bytes} bytes.`);
  return bytes;
}

/** Checks the bytes of these tarballs, and of all that installing them took from the registry. */
export function checkDownloadSize(project: string, tarballs: readonly string[]): number {
  const ask = (...args: string[]): unknown =>
    JSON.parse(npm([...args, '--json', '--loglevel=error'], { cwd: project, quiet: true }));
  const others = (ask('query', '*') as { location: string; name: string; version: string }[])
    .filter(({ location, name }) => location !== '' && !name.startsWith('@tilerack/'))
    .map(({ name, version }) => `${name}@${version}`);
  assert(others.length > 0, 'No third-party dependency was found.');
  const packed = ask('pack', '--dry-run', '--prefer-offline', ...others) as { size: number }[];
  const bytes = [...Object.values(packed), ...tarballs.map((tarball) => statSync(tarball))].reduce(
    (sum, { size }) => sum + size,
    0,
  );
  assert(bytes < MAX_DOWNLOAD_BYTES, `The command's download is ${bytes} bytes.`);
  return bytes;
}
