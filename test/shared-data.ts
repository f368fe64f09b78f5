import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The path of a file in the reference data, which lies beside the checkout and is optional. */
export function sharedData(name = '') {
  return fileURLToPath(new URL(`../../shared/data/${name}`, import.meta.url));
}

/** For `describe.skipIf(!hasSharedData)`. */
export const hasSharedData = existsSync(sharedData());
