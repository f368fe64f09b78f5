import type { Options } from 'tsup';

/** Each `import()` becomes a chunk of its own, so a command loads only what it needs. */
export default {
  entry: ['src/main.ts', 'src/workers/*.ts'],
  format: 'esm',
  target: 'node20',
  platform: 'node',
  splitting: true,
  clean: true,
  silent: true,
} satisfies Options;
