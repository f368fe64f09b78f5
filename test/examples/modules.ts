import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from '../../scripts/commands.js';
import { workspacePackages, type ExportTarget } from '../../scripts/workspace.js';
import type { Example } from './find.js';

type Module = Record<string, unknown>;

const packages = workspacePackages();
const load = (id: string): Promise<Module> => import(/* @vite-ignore */ id);

function fileForNode(target: ExportTarget | undefined): string | undefined {
  if (typeof target !== 'object' || !target) return target ?? undefined;
  const condition = Object.keys(target).find((key) => ['node', 'import', 'default'].includes(key));
  return condition && fileForNode(target[condition]);
}

/** Loads what an example imports: libraries from source, and word packages as they are built. */
export async function importFrom(file: string, specifier: string): Promise<Module> {
  const owner = packages.find(({ manifest }) => `${specifier}/`.startsWith(`${manifest.name}/`));
  if (!owner) return load(createRequire(join(ROOT, file)).resolve(specifier));
  const subpath = specifier.replace(owner.manifest.name, '.');
  const built = fileForNode(owner.manifest.exports?.[subpath]);
  if (!built) throw new Error(`${specifier} is not exported.`);
  const fromSource = subpath === '.' && !owner.folder.startsWith('words-');
  return load(join(owner.path, fromSource ? 'src/index.ts' : built));
}

/** What a TSDoc example has in scope: its package's exports, and its subject even if internal. */
export async function scopeOf({ file, subject }: Example): Promise<Module> {
  const owner = packages.find(({ folder }) => file.startsWith(`packages/${folder}/src/`));
  if (!owner) return {};
  const isLibrary = owner.manifest.exports?.['.'] !== undefined;
  const scope = isLibrary ? { ...(await importFrom(file, owner.manifest.name)) } : {};
  if (subject && !(subject in scope)) scope[subject] = (await load(join(ROOT, file)))[subject];
  delete scope.default;
  return scope;
}
