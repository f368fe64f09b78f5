import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    // Libraries are tested from source. Word packages hold built data, so they resolve as installed.
    alias: [
      { find: /^@tilerack\/(?!words-)([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: '@tilerack/session/remote', replacement: `${packages}/session/src/remote.ts` },
      { find: '@tilerack/session/computer', replacement: `${packages}/session/src/computer.ts` },
    ],
  },
  test: {
    include: ['packages/*/{src,test}/**/*.test.ts', 'test/**/*.test.ts'],
    globalSetup: ['test/before-tests.ts'],
    setupFiles: ['test/between-tests.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
