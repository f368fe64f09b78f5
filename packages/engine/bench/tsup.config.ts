import { defineConfig } from 'tsup';

// The benchmarks are bundled before they run, so that the kernel's enums become constants.
export default defineConfig({
  entry: ['bench/endgames.ts'],
  outDir: 'node_modules/.cache/bench',
  format: 'esm',
  target: 'node20',
  outExtension: () => ({ js: '.mjs' }),
  external: [/^@tilerack\//],
  silent: true,
});
