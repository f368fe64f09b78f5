import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, test } from 'vitest';
import { findExamples } from './examples/find.js';
import { runExample } from './examples/run.js';

// Examples may write files.
beforeAll(() => {
  const before = process.cwd();
  const scratch = mkdtempSync(join(tmpdir(), 'tilerack-examples-'));
  process.chdir(scratch);
  return () => {
    process.chdir(before);
    rmSync(scratch, { recursive: true });
  };
});

// Each is named by its path, so `-t packages/scoring` runs one package's.
for (const example of findExamples()) {
  test(`${example.file}:${example.line} ${example.subject ?? ''}`, () => runExample(example));
}
