// Tells whether a package needs building, by hashes of what goes into it and of what came out.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { ROOT } from './commands.js';
import { entryPoints, readManifest, RUNTIME, withDependencies } from './workspace.js';
import type { WorkspacePackage } from './workspace.js';

const SHARED_FILES = ['tsconfig.base.json', 'tsup.base.ts'];
const SHARED_TOOLS = ['esbuild', 'tsup', 'tsx', 'typescript', 'vite'];
const OUTPUTS = ['dist', 'data'];
const NOT_BUILT_FROM = /^(node_modules|test|bench|api|README\.md|CHANGELOG\.md)$|\.test\.tsx?$/;
const EVERY_KIND = [...RUNTIME, 'devDependencies'] as const;

const hashOf = (parts: readonly (string | Buffer)[]): string =>
  parts.reduce((hash, part) => hash.update(part).update('\0'), createHash('sha256')).digest('hex');

function filesIn(folder: string, except: readonly string[] = []): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_BUILT_FROM.test(name) && !except.includes(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    });
}

/** The folders of these third-party packages and all that they need. pnpm names each by version. */
function installed(from: string, names: readonly string[], found = new Set<string>()): Set<string> {
  const lookedIn = createRequire(join(from, 'package.json')).resolve.paths('any') ?? [];
  for (const name of names.filter((each) => !each.startsWith('@tilerack/'))) {
    const link = lookedIn.map((folder) => join(folder, name)).find((path) => existsSync(path));
    const folder = link && realpathSync(link);
    if (!folder || found.has(folder)) continue;
    found.add(folder);
    installed(folder, Object.keys(readManifest(folder).dependencies ?? {}), found);
  }
  return found;
}

const hashes = new Map<string, string>();

/** A package's own source, by content, with the shared settings and the versions that it uses. */
function hashSource({ path, manifest }: WorkspacePackage): string {
  if (!hashes.has(path)) {
    const files = [...filesIn(path, OUTPUTS), ...SHARED_FILES.map((file) => join(ROOT, file))];
    const uses = EVERY_KIND.flatMap((kind) => Object.keys(manifest[kind] ?? {}));
    const contents = files.flatMap((file) => [relative(ROOT, file), readFileSync(file)]);
    hashes.set(path, hashOf([...contents, ...installed(path, [...SHARED_TOOLS, ...uses])]));
  }
  return hashes.get(path)!;
}

/**
 * Hashes of all that a package's code, and its types, are built from. A library's code only names
 * its dependencies, but may bundle its development ones; an application, or a package that
 * holds one, may bundle any.
 */
export function buildInputs(built: WorkspacePackage): { code: string; types: string } {
  const { name, devDependencies = {} } = built.manifest;
  const reached = (from: string): WorkspacePackage[] => withDependencies(from, EVERY_KIND);
  const bundled =
    entryPoints(built).length > 0 && !existsSync(join(built.path, 'vite.config.ts'))
      ? [built, ...Object.keys(devDependencies).flatMap((each) => withDependencies(each, RUNTIME))]
      : reached(name);
  return { code: hashOf(bundled.map(hashSource)), types: hashOf(reached(name).map(hashSource)) };
}

/** A hash of what a package's build wrote, so that one deleted or made by hand is made again. */
export function buildOutputs({ path }: WorkspacePackage): string {
  const files = OUTPUTS.map((folder) => join(path, folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => filesIn(folder));
  return hashOf(files.map((file) => `${file} ${statSync(file).size} ${statSync(file).mtimeMs}`));
}
