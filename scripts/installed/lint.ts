// Both linters run in this process: starting them for each package costs more than their work.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';

/** Fails on any error or warning that publint has for an installed package. */
export async function lintPackage(pkgDir: string): Promise<void> {
  const { messages, pkg } = await publint({ pkgDir, pack: false, level: 'warning' });
  const faults = messages.map((message) => formatMessage(message, pkg) ?? message.code);
  assert(faults.length === 0, `publint, on ${pkg.name}:\n${faults.join('\n')}`);
}

/** Fails unless a library has types, in which Are the Types Wrong finds no problem. */
export async function lintTypes(tarball: string): Promise<void> {
  const packed = createPackageFromTarballData(new Uint8Array(readFileSync(tarball)));
  const result = await checkPackage(packed, { excludeEntrypoints: ['board.css'] });
  assert(result.types, `${result.packageName} has no types.`);
  assert.deepEqual(
    result.problems,
    [],
    `${result.packageName}: ${JSON.stringify(result.problems)}`,
  );
}
