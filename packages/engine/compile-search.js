// Compiles `assembly/` into a module that holds the WebAssembly as text, so that it loads at once
// and without a file of its own, wherever the engine runs. It does nothing if that is up to date.
// The engine's build, its benchmarks and the tests all run it first.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @param {string} path */
const readText = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

const OUTPUT = here('src/kernel/compiled-search.ts');
const OPTIONS = [
  ...['--optimizeLevel', '3', '--shrinkLevel', '0', '--noAssert'],
  ...['--runtime', 'stub', '--enable', 'simd', '--use', 'abort='],
  // Function names cost little, and show in profiles.
  '--debug',
];

/** A hash of all that the output depends on. */
function hashSources() {
  const files = readdirSync(here('assembly')).map((name) => `assembly/${name}`);
  const texts = [...files.sort(), 'src/kernel/layouts.ts', 'compile-search.js'].map((file) =>
    readText(here(file)),
  );
  const { devDependencies } = JSON.parse(readFileSync(here('package.json'), 'utf8'));
  return createHash('sha256')
    .update([...texts, devDependencies.assemblyscript].join('\0'))
    .digest('hex');
}

async function compile() {
  const { default: asc } = await import('assemblyscript/asc');
  /** @type {Uint8Array | undefined} */
  let bytes;
  const { error, stderr } = await asc.main(
    ['assembly/index.ts', '--baseDir', here('.'), '--outFile', 'search.wasm', ...OPTIONS],
    {
      writeFile: (_, contents) => void (bytes = /** @type {Uint8Array} */ (contents)),
    },
  );
  if (error || !bytes) throw new Error(`The search does not compile.\n${stderr.toString()}`);
  return Buffer.from(bytes);
}

const heading = `// Written by compile-search.js, from sources with this hash:\n// ${hashSources()}\n`;
if (!existsSync(OUTPUT) || !readText(OUTPUT).startsWith(heading)) {
  const base64 = (await compile()).toString('base64');
  writeFileSync(OUTPUT, `${heading}export const COMPILED_SEARCH =\n  '${base64}';\n`);
}
