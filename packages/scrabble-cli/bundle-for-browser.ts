import { resolve } from 'node:path';
import type { Options } from 'tsup';

const SUFFIX = /\?bundled$/;

/** Makes `import text from './file?bundled'` give that script or style sheet, built for browsers. */
export const bundleForBrowser: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'bundle-for-browser',
  setup(build) {
    // The suffix stays in the path, or tsup would take a style sheet for its own.
    build.onResolve({ filter: SUFFIX }, ({ path, resolveDir }) => ({
      path,
      namespace: 'browser',
      pluginData: resolve(resolveDir, path.replace(SUFFIX, '')),
    }));
    build.onLoad({ filter: SUFFIX, namespace: 'browser' }, async ({ pluginData }) => {
      const { outputFiles } = await build.esbuild.build({
        entryPoints: [pluginData as string],
        bundle: true,
        minify: true,
        target: ['chrome100', 'firefox100', 'safari15.4'],
        write: false,
      });
      return { contents: outputFiles[0]!.text, loader: 'text' };
    });
  },
};
