import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { libraryBuild } from '../../tsup.base.js';

const { name } = JSON.parse(readFileSync('package.json', 'utf8')) as { name: string };

// The builds run side by side into one folder, so none may clean it.
const base: Options = { ...libraryBuild, clean: false };
const node: Options = { ...base, entry: { node: 'src/index.ts' }, platform: 'node' };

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
    entry: { browser: 'src/index.ts' },
    platform: 'browser',
    format: 'esm',
    dts: false,
    define: { WORD_PACKAGE: JSON.stringify(name) },
  },
];
