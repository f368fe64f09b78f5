import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/commands.js';

const git = (...args: string[]) =>
  execFileSync('git', args, { cwd: ROOT, encoding: 'utf8', maxBuffer: Infinity });

test
  .skipIf(!existsSync(join(ROOT, '.git')))
  .each(['pnpm-lock.yaml', '.ci/run', 'README.md', 'packages/words-en/scripts/slurs.txt'])(
  'core.autocrlf=true checks %s out as it was committed',
  (file) => {
    const checkedOut = git('-c', 'core.autocrlf=true', 'cat-file', '--filters', `HEAD:${file}`);
    expect(checkedOut).toContain('\n');
    expect(checkedOut).not.toContain('\r');
  },
);
