// Installs the workspace's dependencies, unless those of the lockfile are in place already.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, ROOT } from './commands.js';

const wanted = join(ROOT, 'pnpm-lock.yaml');
const installed = join(ROOT, 'node_modules/.pnpm/lock.yaml');

if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(wanted))) {
  console.error('Installing dependencies…');
  pnpm([
    'install',
    '--frozen-lockfile',
    '--prod=false',
    '--loglevel=error',
    // Some tools for lint and tests want a later Node than the game does. They must not stop it.
    '--config.engine-strict=false',
    '--config.confirm-modules-purge=false',
  ]);
}
