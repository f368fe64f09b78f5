// A short command spends most of its time in the ES module loader, which pays for every file. So the
// command is one file, in which a module behind an `import()` runs only when that is reached, and it
// loads other packages with `require` at that moment. They are not bundled.
import type { Options } from 'tsup';

const REQUIRED = /^(node:|@tilerack\/|commander$|env-paths$)/;

/** These have only an ES module, and are used by their default export. */
const IMPORTED = /^string-width$/;

const loadOnFirstUse: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'load-on-first-use',
  setup(build) {
    const wrap = (filter: RegExp, code: (name: string) => string): void => {
      build.onResolve({ filter }, ({ path, namespace }) =>
        namespace === 'lazy' ? { path, external: true } : { path, namespace: 'lazy' },
      );
      build.onLoad({ filter, namespace: 'lazy' }, ({ path }) => ({
        contents: code(JSON.stringify(path)),
      }));
    };
    wrap(REQUIRED, (name) => `module.exports = require(${name});`);
    wrap(IMPORTED, (name) => `export default (await import(${name})).default;`);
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
  noExternal: [REQUIRED, IMPORTED],
  esbuildPlugins: [loadOnFirstUse],
  banner: {
    js: `import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);`,
  },
  clean: true,
  silent: true,
} satisfies Options;
