import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { libraryBuild } from '../../tsup.base.js';

const { name, exports } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  name: string;
  exports: object;
};

/** Meanings have an entry of their own, because a bundler copies every file that a module names. */
function entriesFor(platform: string): Record<string, string> {
  const meanings = './meanings' in exports && { [`meanings-${platform}`]: 'src/meanings.ts' };
  return { [platform]: 'src/index.ts', ...meanings };
}

// The builds run side by side into one folder, so none may clean it.
const base: Options = { ...libraryBuild, clean: false, splitting: false };
const node: Options = { ...base, entry: entriesFor('node'), platform: 'node' };

/** A word package is one source built for each platform, around that platform's `loadData`. */
export const wordsBuild: Options[] = [
  {
    ...node,
    // tsup's own shim fails under jsdom, and in a folder with # or % in its name.
    esbuildOptions(options, { format }) {
      if (format !== 'cjs') return;
      options.define = { ...options.define, 'import.meta.url': 'moduleUrl' };
      options.banner = {
        js: `'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename);`,
      };
    },
  },
  {
    ...base,
    entry: entriesFor('browser'),
    platform: 'browser',
    format: 'esm',
    dts: false,
    define: { WORD_PACKAGE: JSON.stringify(name) },
  },
];
