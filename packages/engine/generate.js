// Writes the two modules that hold the engine's bytes as text: the WebAssembly compiled from
// `assembly/`, and the files of `leaves/`. So an engine starts at once, wherever it runs.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const OPTIONS = [
  ...['--optimizeLevel', '3', '--shrinkLevel', '0', '--noAssert'],
  ...['--runtime', 'stub', '--enable', 'simd', '--use', 'abort='],
  // For a profile, give `--debug` to keep the functions' names. They would add to every download.
  ...process.argv.slice(2),
];

async function compile() {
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

/** @type {(path: string, declaration: string, value: unknown) => void} */
const writeModule = (path, declaration, value) =>
  writeFileSync(
    here(path),
    `// Written by generate.js.\nexport const ${declaration} = ${JSON.stringify(value)};\n`,
  );

/** @param {Uint8Array} bytes */
function numbersOf(bytes) {
  const numbers = [];
  let [number, shift] = [0, 0];
  for (const byte of bytes) {
    number |= (byte & 0x7f) << shift;
    shift += 7;
    if (byte & 0x80) continue;
    numbers.push(number);
    number = shift = 0;
  }
  return numbers;
}

/**
 * A number as `leavesOfText` in `src/leaves/packed-leaves.ts` reads it.
 *
 * @param {number} number
 * @returns {string}
 */
function textOf(number) {
  const [ZERO, SMALL, BASE] = [35, 84, 8];
  if (number < SMALL) return String.fromCharCode(ZERO + number);
  const rest = number - SMALL;
  return String.fromCharCode(ZERO + SMALL + (rest % BASE)) + textOf(Math.floor(rest / BASE));
}

/**
 * A model's length depends on how many kinds of tile there are, which its file does not say. But it
 * ends with the count of the listed leaves, each of which is then a gap and a value.
 *
 * @param {number[]} numbers
 */
function modelLength(numbers) {
  const [sizes = 0] = numbers;
  const BALANCES = 81;
  for (let kinds = 1, end = 0; sizes > 0 && end <= numbers.length; kinds++) {
    end = 2 + sizes * (kinds + (kinds * (kinds + 1)) / 2) + BALANCES;
    if (end + 2 * Number(numbers[end - 1]) === numbers.length) return end;
  }
  throw new Error('A file of leaves is damaged.');
}

/** @type {Record<string, string>[]} */
const leaves = [{}, {}, {}];
for (const file of readdirSync(here('leaves')).filter((name) => name.endsWith('.bin'))) {
  const numbers = numbersOf(readFileSync(here(`leaves/${file}`)));
  const end = modelLength(numbers);
  const listed = numbers.slice(end);
  const parts = [
    numbers.slice(0, end),
    ...[0, 1].map((side) => listed.filter((_, at) => at % 2 === side)),
  ];
  parts.forEach((part, at) =>
    Object.assign(leaves[at] ?? {}, { [file.replace('.bin', '')]: part.map(textOf).join('') }),
  );
}

writeModule(
  'src/kernel/compiled-search.ts',
  'COMPILED_SEARCH: string',
  (await compile()).toString('base64'),
);
writeModule(
  'src/leaves/trained.ts',
  'TRAINED_LEAVES: readonly Readonly<Record<string, string>>[]',
  leaves,
);
