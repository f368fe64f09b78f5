// Builds the packages that changed since their last build. `--no-dts` leaves out the types,
// and `--no-extra-words` the word lists that do not come with the command.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildInputs, buildOutputs } from './build-inputs.js';
import { pnpm, ROOT } from './commands.js';
import { RUNTIME, separateWordLists, withDependencies, workspacePackages } from './workspace.js';

const RECORD = join(ROOT, 'node_modules/.cache/tilerack-builds.json');

/** What each package was last built from, and what came of it. `types` is absent if it got none. */
type Builds = Record<string, { code: string; types?: string; outputs: string } | undefined>;

const withTypes = !process.argv.includes('--no-dts');
const skipped = process.argv.includes('--no-extra-words') ? separateWordLists() : [];
const builds = (existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, 'utf8')) : {}) as Builds;
const stale = workspacePackages()
  .filter(({ manifest }) => manifest.scripts?.build && !skipped.includes(manifest.name))
  .map((each) => ({ each, name: each.manifest.name, ...buildInputs(each) }))
  .filter(({ each, name, code, types }) => {
    const last = builds[name];
    return (
      last?.code !== code ||
      last.outputs !== buildOutputs(each) ||
      (withTypes && last.types !== types)
    );
  });

if (stale.length > 0) {
  console.error(`Building ${stale.map(({ each }) => each.folder).join(', ')}…`);
  // pnpm orders only the packages that it is given, so one that joins two of them must be there too.
  const below = (name: string): string[] =>
    withDependencies(name, [...RUNTIME, 'devDependencies']).map(({ manifest }) => manifest.name);
  const names = stale.map(({ name }) => name);
  const filters = [...new Set(names.flatMap(below))]
    .filter((name) => !skipped.includes(name) && below(name).some((each) => names.includes(each)))
    .map((name) => `--filter=${name}`);
  // `npm run --silent` would otherwise hide why a build failed.
  delete process.env.npm_config_loglevel;
  pnpm([...filters, 'run', 'build', ...(withTypes ? [] : ['--no-dts'])], {
    quiet: true,
  });
  for (const { each, name, code, types } of stale) {
    builds[name] = { code, outputs: buildOutputs(each), ...(withTypes && { types }) };
  }
  mkdirSync(dirname(RECORD), { recursive: true });
  writeFileSync(RECORD, JSON.stringify(builds));
}
