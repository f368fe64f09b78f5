import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { npm, pnpm } from './commands.js';
import type { WorkspacePackage } from './workspace.js';

/** A new folder outside the checkout, removed when the script ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tilerack-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Packs built packages as a release would, and gives their tarballs' paths in the same order. */
export function pack(packages: readonly WorkspacePackage[]): string[] {
  const folder = scratchFolder();
  const filters = packages.map(({ manifest }) => `--filter=${manifest.name}`);
  pnpm([...filters, 'pack', '--pack-destination', folder], { quiet: true });
  return packages.map(({ manifest: { name, version } }) =>
    join(folder, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`),
  );
}

/** Installs tarballs or URLs with npm, in an empty project made in that folder. */
export function installInto(folder: string, sources: readonly string[]): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  const flags = ['--no-save', '--no-audit', '--no-fund', '--global=false', '--prefix', folder];
  npm(['install', ...flags, ...sources], { cwd: folder, quiet: true });
}
