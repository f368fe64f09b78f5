import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The top of the checkout. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** A value in a manifest's `exports`: a file, or a choice by subpath or condition. */
export type ExportTarget = string | null | { [key: string]: ExportTarget };

/** The fields of a `package.json` that the scripts read. */
export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  exports?: Record<string, ExportTarget>;
  dependencies?: Record<string, string>;
}

/** A folder in `packages/`. */
export interface WorkspacePackage {
  folder: string;
  path: string;
  manifest: Manifest;
}

/** Reads the `package.json` in a folder. */
export function readManifest(path: string): Manifest {
  return JSON.parse(readFileSync(join(path, 'package.json'), 'utf8')) as Manifest;
}

/** Every package of the workspace. */
export function workspacePackages(): WorkspacePackage[] {
  return readdirSync(join(ROOT, 'packages'))
    .map((folder) => ({ folder, path: join(ROOT, 'packages', folder) }))
    .filter(({ path }) => existsSync(join(path, 'package.json')))
    .map(({ folder, path }) => ({ folder, path, manifest: readManifest(path) }));
}
