import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';

/** The contents of a package's `data` folder, by file name. */
export type DataFiles = Record<string, Uint8Array | string>;

const STAMP = '.inputs';

/** The path of a file in a dependency of the package being built, whatever that exports. */
export function packageFile(name: string, file: string): string {
  return join('node_modules', name, file);
}

/** The code that the running script can reach, so that an edit to any other changes nothing. */
function reachedCode(): string {
  const { outputFiles } = buildSync({
    entryPoints: [process.argv[1]!],
    // Its paths lead to the libraries' source, where unused modules can be told apart.
    tsconfig: '../../tsconfig.json',
    bundle: true,
    external: ['esbuild'],
    platform: 'node',
    format: 'esm',
    minifyWhitespace: true,
    write: false,
  });
  return outputFiles[0]!.text;
}

function hashInputs(sources: readonly string[]): string {
  const hash = createHash('sha256').update(reachedCode());
  const labels = readdirSync('scripts').filter((file) => file.endsWith('.txt'));
  for (const name of sources) hash.update(readFileSync(packageFile(name, 'package.json')));
  for (const file of labels.sort()) hash.update(file).update(readFileSync(join('scripts', file)));
  return hash.digest('hex');
}

function isBuiltFrom(inputs: string, folder: string): boolean {
  const stamp = join(folder, STAMP);
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs;
}

/** Copies the data from another of the repository's worktrees, if one has built the same. */
function copyFromWorktree(inputs: string): boolean {
  const listing = spawnSync('git', ['worktree', 'list', '--porcelain'], { encoding: 'utf8' });
  const built = (listing.stdout?.match(/(?<=^worktree ).+/gm) ?? [])
    .map((worktree) => join(worktree, 'packages', basename(process.cwd()), 'data'))
    .find((folder) => isBuiltFrom(inputs, folder));
  if (!built) return false;
  cpSync(built, 'data', { recursive: true, filter: (file) => basename(file) !== STAMP });
  // It may have begun another build meanwhile.
  return isBuiltFrom(inputs, built);
}

function emptyDataFolder(): void {
  rmSync(join('data', STAMP), { force: true });
  rmSync('data', { recursive: true, force: true });
  mkdirSync('data');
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
  if (isBuiltFrom(inputs, 'data')) return;
  emptyDataFolder();
  if (!copyFromWorktree(inputs)) {
    const files = { ...make(), 'NOTICES.txt': joinNotices(sources) };
    emptyDataFolder();
    for (const [name, content] of Object.entries(files)) writeFileSync(join('data', name), content);
  }
  // Last, so that an interrupted build is done again.
  writeFileSync(join('data', STAMP), inputs);
}
