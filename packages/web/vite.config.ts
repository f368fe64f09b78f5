import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin, transformWithEsbuild } from 'vite';
import { PAGE_POLICY } from './src/policy.js';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The language of a script that is a translation. */
const languageOf = ({ facadeModuleId }: { facadeModuleId: string | null }): string | undefined =>
  /\/text\/(\w+)\/index\.ts$/.exec(facadeModuleId ?? '')?.[1];

/** Writes `sw.js`, which lists the app's files and so changes whenever one of them does. */
const serviceWorker: Plugin = {
  name: 'service-worker',
  enforce: 'post',
  async generateBundle(_, bundle) {
    const unhashed = readdirSync(here('public'));
    const files = [...Object.keys(bundle), ...unhashed].filter((file) => !file.startsWith('.'));
    const hash = createHash('sha256').update(files.join());
    for (const file of unhashed) hash.update(readFileSync(here(`public/${file}`)));
    hash.update(readFileSync(here('index.html'))).update(PAGE_POLICY);
    const translations = Object.values(bundle).flatMap((file) => {
      const language = file.type === 'chunk' && languageOf(file);
      return language ? [[language, file.fileName] as const] : [];
    });
    const always = files.filter((file) => !translations.some(([, name]) => name === file));
    const path = here('src/app/service-worker.ts');
    const { code } = await transformWithEsbuild(readFileSync(path, 'utf8'), path, {
      format: 'iife',
      minify: true,
      define: {
        FILES: JSON.stringify(always),
        TRANSLATIONS: JSON.stringify(Object.fromEntries(translations)),
        VERSION: `"${hash.digest('hex').slice(0, 12)}"`,
      },
    });
    this.emitFile({ type: 'asset', fileName: 'sw.js', source: code });
  },
};

/** A static host sends no headers of ours, so the page carries the policy too. */
const policy: Plugin = {
  name: 'policy',
  transformIndexHtml: (html) => html.replace('%POLICY%', PAGE_POLICY),
};

/** Our libraries have no side effects, so the page does not load the engine with the worker's code. */
const treeshake = { moduleSideEffects: (id: string) => !/packages\/(?!web\/).*\.ts$/.test(id) };

export default defineConfig({
  root: here('.'),
  base: './',
  logLevel: 'warn',
  plugins: [policy, serviceWorker],
  resolve: {
    // From source, since a built library is one file that cannot be split between chunks.
    alias: [
      { find: /^@tilerack\/(?!words-)([\w-]+)$/, replacement: here('../$1/src/index.ts') },
      {
        find: '@tilerack/board-view/board.css',
        replacement: here('../board-view/styles/board.css'),
      },
      { find: '@tilerack/session/computer', replacement: here('../session/src/computer.ts') },
      { find: '@tilerack/session/remote', replacement: here('../session/src/remote.ts') },
      // An icon a file: the whole index takes seconds to read.
      {
        find: /^lucide-preact\/(.*)$/,
        replacement: here('node_modules/lucide-preact/dist/esm/icons/$1.mjs'),
      },
    ],
  },
  worker: { format: 'es', rollupOptions: { treeshake } },
  build: {
    outDir: 'dist/app',
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
    rollupOptions: {
      treeshake,
      output: {
        chunkFileNames(chunk) {
          const language = languageOf(chunk);
          return `assets/${language ? `text-${language}` : '[name]'}-[hash].js`;
        },
      },
    },
  },
});
