import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Sets the environment of the tests and of all that they start, and gives back the cleaning up. */
export default function setUp() {
  // Node would read these certificates at each start of the command, and tests stay on loopback.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const scratch = mkdtempSync(join(tmpdir(), 'tests-'));
  process.env[process.platform === 'win32' ? 'TEMP' : 'TMPDIR'] = scratch;
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
