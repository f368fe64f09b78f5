import { defineConfig } from 'tsup';

// The training programs are bundled before they run, so that the kernel's enums become constants.
export default defineConfig({
  entry: ['training/train-*.ts', 'training/suite.ts'],
  outDir: 'node_modules/.cache/training',
  format: 'esm',
  target: 'node20',
  outExtension: () => ({ js: '.mjs' }),
  // `kinds` has no build of its own, so it is bundled.
  external: [/^@tilerack\/(?!kinds)/],
  silent: true,
});
