import type { Options } from 'tsup';

/** How every library is built: ESM and CommonJS, each with its own types. */
export const libraryBuild: Options = {
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  dts: true,
  clean: true,
  silent: true,
};
