// Builds the packages that changed since their last build. `--no-dts` leaves out the types,
// and `--no-extra-words` the word lists that do not come with the command.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pnpm, ROOT } from './commands.js';
import { RUNTIME, separateWordLists, withDependencies, workspacePackages } from './workspace.js';

const SHARED_INPUTS = ['pnpm-lock.yaml', 'tsconfig.base.json', 'tsup.base.ts'];
const NOT_BUILT_FROM = /^(node_modules|test|api|README\.md)$|\.test\.ts$/;
const RECORD = join(ROOT, 'node_modules/.cache/tilerack-builds.json');

type Builds = Record<string, { fingerprint: string; types: boolean } | undefined>;

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_BUILT_FROM.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    });
}

/** Covers `dist/` too, so that a build which was deleted or made by hand is made again. */
function fingerprint(name: string): string {
  const files = withDependencies(name, [...RUNTIME, 'devDependencies'])
    .flatMap(({ path }) => filesIn(path))
    .concat(SHARED_INPUTS.map((file) => join(ROOT, file)));
  const hash = createHash('sha256');
  for (const file of files) {
    const { size, mtimeMs } = statSync(file);
    hash.update(`${file} ${size} ${mtimeMs}\n`);
  }
  return hash.digest('hex');
}

const types = !process.argv.includes('--no-dts');
const skipped = process.argv.includes('--no-extra-words') ? separateWordLists() : [];
const builds = (existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, 'utf8')) : {}) as Builds;
const stale = workspacePackages()
  .map(({ manifest }) => manifest.name)
  .filter((name) => !skipped.includes(name))
  .filter((name) => {
    const last = builds[name];
    return last?.fingerprint !== fingerprint(name) || (types && !last.types);
  });

if (stale.length > 0) {
  console.error(`Building ${stale.length} ${stale.length === 1 ? 'package' : 'packages'}…`);
  const filters = stale.map((name) => `--filter=${name}`);
  pnpm([...filters, 'run', 'build', ...(types ? [] : ['--no-dts'])], { quiet: true });
  for (const name of stale) builds[name] = { fingerprint: fingerprint(name), types };
  mkdirSync(dirname(RECORD), { recursive: true });
  writeFileSync(RECORD, JSON.stringify(builds));
}
