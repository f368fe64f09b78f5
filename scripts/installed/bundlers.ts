import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { run } from '../commands.js';
import { installInto, scratchFolder, type Tarballs } from '../tarballs.js';
import { RUNTIME, withDependencies } from '../workspace.js';
import { launchChromium } from './chromium.js';

const PAGE = '<script type="module" src="./main.js"></script>';

/** Each builds a project's `main.js` into its `dist`, told no more than where those are. */
const BUNDLERS: Record<string, (root: string) => Promise<unknown>> = {
  esbuild: (root) =>
    esbuild.build({ absWorkingDir: root, entryPoints: ['main.js'], bundle: true, outdir: 'dist' }),
  webpack: (root) =>
    promisify<webpack.Configuration, unknown>(webpack)({
      context: root,
      entry: './main.js',
      output: { path: join(root, 'dist') },
    }),
  vite: (root) => vite.build({ root, logLevel: 'error' }),
};

/** Each prints `true`. Its most bytes leave no room for any data that it does not use. */
const PROGRAMS = [
  {
    name: 'the slurs',
    maxBytes: 20_000,
    code: `import { loadSlurs } from '@tilerack/words-en';
      loadSlurs().then((slurs) => console.log(slurs.size > 100));`,
  },
  {
    name: 'the list',
    maxBytes: 1_000_000,
    code: `import { loadLexicon } from '@tilerack/words-en';
      loadLexicon().then((list) => console.log(list.has('quiz') && list.hasGaddag));`,
  },
  {
    name: 'everyday words and meanings',
    maxBytes: 7_000_000,
    code: `import { loadCommonWords } from '@tilerack/words-en';
      import { loadMeanings } from '@tilerack/words-en/meanings';
      Promise.all([loadCommonWords(), loadMeanings()]).then(([tiers, meanings]) =>
        console.log(tiers[0].has('house') && /life force/.test(meanings.define('qi'))));`,
  },
];

function bytesUnder(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.\w+$/.test(file))
    .reduce((sum, file) => sum + readFileSync(join(folder, file)).length, 0);
}

/** Bundles programs that use the word data with each bundler, and runs them in Chromium. */
export async function checkBundlers(tarballs: Tarballs): Promise<void> {
  const root = scratchFolder();
  const needed = withDependencies('@tilerack/words-en', RUNTIME);
  installInto(
    root,
    needed.map(({ manifest }) => tarballs.get(manifest.name)!),
  );
  writeFileSync(join(root, 'index.html'), PAGE);
  const dist = join(root, 'dist');
  const server = await vite.preview({ root, logLevel: 'error', preview: { port: 0 } });
  const browser = await launchChromium();
  try {
    for (const { name, maxBytes, code } of PROGRAMS) {
      writeFileSync(join(root, 'main.js'), code);
      for (const [bundler, bundle] of Object.entries(BUNDLERS)) {
        rmSync(dist, { recursive: true, force: true });
        await bundle(root);
        if (bundler !== 'vite') writeFileSync(join(dist, 'index.html'), PAGE);
        const bytes = bytesUnder(dist);
        assert(bytes < maxBytes, `${bundler} bundles ${name} to ${bytes} bytes.`);
        const page = await browser.newPage();
        const printed = page.waitForEvent('console', {
          predicate: (message) => message.type() === 'log',
          timeout: 120_000,
        });
        await page.goto(server.resolvedUrls!.local[0]!, { waitUntil: 'commit' });
        assert.equal((await printed).text(), 'true', `${bundler}, with ${name}`);
        await page.close();
        console.log(`ok ${bundler} bundles ${name} to ${bytes} bytes`);
      }
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }

  // A bundle for Node leaves the package behind too.
  const outfile = join(scratchFolder(), 'main.cjs');
  const entryPoints = [join(root, 'main.js')];
  await esbuild.build({ entryPoints, bundle: true, platform: 'node', outfile });
  assert.match(run(process.execPath, [outfile], { quiet: true }), /true/);
  console.log('ok esbuild bundles the word data for Node');
}
