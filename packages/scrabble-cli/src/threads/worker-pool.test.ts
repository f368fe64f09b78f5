import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { createHome } from '../../test/scrabble.js';
import { openWorkerPool } from './worker-pool.js';

it.each([
  ['throws', 'throw new Error("broken")', 'broken'],
  [
    'throws later',
    'await new Promise(() => setTimeout(() => { throw new Error("late") }))',
    'late',
  ],
  ['exits', 'process.exit(3)', 'exited with 3'],
])('a worker that %s is an error, not a hang', async (_, fault, message) => {
  const home = createHome();
  home.write('package.json', '{ "type": "module" }');
  home.write('worker.js', `export default async (n) => { if (n < 0) ${fault}; return 2 * n }`);
  const pool = openWorkerPool('worker', undefined, 2, pathToFileURL(home.path('/')));
  expect(await pool.run(21)).toBe(42);
  await expect(pool.run(-1)).rejects.toThrow(message);
  await pool.close();
});
