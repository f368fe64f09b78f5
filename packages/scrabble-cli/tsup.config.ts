// A short command spends most of its time in the ES module loader, which pays for every file. So the
// command is one file, in which a module behind an `import()` runs only when that is reached, and it
// loads other packages with `require` at that moment. They are not bundled.
//
// A package that has only an ES module must be loaded with `import()`, or every command pays for it.
import type { Options } from 'tsup';
import { bundleForBrowser } from './bundle-for-browser.js';

const REQUIRED = /^(node:|@tilerack\/|commander$|env-paths$)/;

const loadOnFirstUse: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'load-on-first-use',
  setup(build) {
    build.onResolve({ filter: REQUIRED }, ({ path, namespace }) =>
      namespace === 'lazy' ? { path, external: true } : { path, namespace: 'lazy' },
    );
    build.onLoad({ filter: REQUIRED, namespace: 'lazy' }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

export default {
  entry: ['src/main.ts', 'src/workers/*.ts'],
  format: 'esm',
  target: 'node20',
  platform: 'node',
  splitting: false,
  removeNodeProtocol: false,
  // Leaves these to the plugin.
  noExternal: [REQUIRED],
  esbuildPlugins: [loadOnFirstUse, bundleForBrowser],
  banner: {
    js: `import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);`,
  },
  clean: true,
  silent: true,
} satisfies Options;
