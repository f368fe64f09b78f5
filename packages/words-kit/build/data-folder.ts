import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The contents of a package's `data` folder, by file name. */
export type DataFiles = Record<string, Uint8Array | string>;

const STAMP = '.inputs';
/** The code outside a word package that shapes its data. */
const SHARED_CODE = [
  '.',
  '../src',
  '../../lexicon/dist/index.js',
  '../../scoring/src/languages.ts',
  '../../scoring/src/spelling.ts',
].map((path) => fileURLToPath(new URL(path, import.meta.url)));

/** The path of a file in a dependency of the package being built, whatever that exports. */
export function packageFile(name: string, file: string): string {
  return join('node_modules', name, file);
}

function hashInputs(sources: readonly string[]): string {
  const hash = createHash('sha256');
  for (const name of sources) hash.update(readFileSync(packageFile(name, 'package.json')));
  for (const path of ['scripts', 'src', ...SHARED_CODE]) {
    const files = statSync(path).isFile()
      ? [path]
      : readdirSync(path).map((file) => join(path, file));
    for (const file of files.sort())
      if (!file.endsWith('.test.ts')) hash.update(readFileSync(file));
  }
  return hash.digest('hex');
}

function joinNotices(sources: Readonly<Record<string, string>>): string {
  const notices = Object.entries(sources).map(([name, file]) => {
    const { version } = JSON.parse(readFileSync(packageFile(name, 'package.json'), 'utf8')) as {
      version: string;
    };
    const notice = readFileSync(packageFile(name, file), 'utf8');
    return `=== From the npm package ${name} ${version} ===\n\n${notice}`;
  });
  return notices.join('\n\n');
}

/**
 * Fills the `data` folder of the package in the working directory, unless neither its source
 * packages nor the code that makes it have changed.
 *
 * @param sources - Each source package, with the file that holds its notice, to be shipped too.
 */
export function buildData(sources: Readonly<Record<string, string>>, make: () => DataFiles): void {
  const inputs = hashInputs(Object.keys(sources));
  const stamp = join('data', STAMP);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs) return;
  const files = { ...make(), 'NOTICES.txt': joinNotices(sources) };
  rmSync('data', { recursive: true, force: true });
  mkdirSync('data');
  for (const [name, content] of Object.entries(files)) writeFileSync(join('data', name), content);
  // Last, so that an interrupted build is done again.
  writeFileSync(stamp, inputs);
}
