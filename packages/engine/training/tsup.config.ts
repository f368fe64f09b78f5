import { defineConfig } from 'tsup';

// The training programs are bundled before they run, so that the kernel's enums become constants.
export default defineConfig({
  entry: ['training/train-*.ts'],
  outDir: 'node_modules/.cache/training',
  format: 'esm',
  target: 'node20',
  outExtension: () => ({ js: '.mjs' }),
  external: [/^@tilerack\//],
  silent: true,
});
