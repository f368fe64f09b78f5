import { describe, expect, test } from 'vitest';
import { examplesInMarkdown, examplesInSource } from './find.js';
import { runExample } from './run.js';

const run = (code: string) => runExample({ file: 'README.md', line: 1, code });

describe('an example passes', () => {
  test.each([
    ['with a deeply equal value', 'const a: number[] = [1];\n({ a }); // => { a: [1] }'],
    ['with an expression of several lines', '[1, 2]\n  .map((n) => n * 2); // => [2, 4]'],
    ['with a literal of several lines', '[1, 2];\n// => [\n//   1,\n//   2,\n// ]\n// A remark.'],
    ['with the named error', "JSON.parse('{'); // throws SyntaxError"],
    ['with an awaited error', 'await Promise.reject(new RangeError()); // throws RangeError'],
    ['with the printed text', "console.log('x');\nconsole.log('a', 1); // prints 'a 1'"],
    ['with an assertion inside a string', "'// => 1'.length; // => 7"],
    ['with an import', "import { EMPTY } from '@tilerack/board-utils';\nEMPTY; // => ' '"],
    ['with a require', "require('node:path').posix.join('a', 'b'); // => 'a/b'"],
  ])('%s', async (_, code) => {
    await expect(run(code)).resolves.toBeUndefined();
  });
});

describe('an example fails', () => {
  test.each([
    ['on another value', '1 + 1; // => 3', 'to deeply equal 3'],
    ['on another value below it', '1 + 1;\n// => 3', 'to deeply equal 3'],
    ['when nothing is thrown', '1; // throws TypeError', 'TypeError'],
    ['on another error', "JSON.parse('{'); // throws TypeError", 'SyntaxError'],
    ['on other text', "console.log('a'); // prints 'b'", "'b'"],
    ['on an assertion never reached', 'if (false) {\n  1; // => 1\n}', 'never reached'],
    ['on an assertion after a declaration', 'const a = 1; // => 1', 'Malformed'],
    ['on prose for a value', '1; // => about one', 'Malformed'],
    ['on an unfinished literal', '[1]; // => [1,', 'Malformed'],
    ['on a mistyped arrow', '1; // -> 1', 'Malformed'],
    ['on two assertions for one statement', '1; // => 1\n// => 2', 'Malformed'],
    ['on prose for an error', '1; // throws an error', 'Malformed'],
    ['on bad syntax', 'const = 1;', 'expected'],
    ['on a name that a page did not import', 'createBoard(1, 1);', 'not defined'],
    ['on a private path', "import '@tilerack/board-utils/src/board.js';", 'not exported'],
  ])('%s', async (_, code, message) => {
    await expect(run(code)).rejects.toThrow(message);
  });
});

test('only TypeScript and JavaScript fences are examples', () => {
  const page = '```sh\nls\n```\n\n```ts\na;\n```\n\n- item\n  ```js\n  b;\n  ```\n';
  expect(examplesInMarkdown('a.md', page)).toEqual([
    { file: 'a.md', line: 5, code: 'a;\n' },
    { file: 'a.md', line: 10, code: 'b;\n' },
  ]);
});

test('a TSDoc example knows its line and its subject', () => {
  const source = '\n/**\n * @example\n * ```ts\n * f();\n * ```\n */\nexport function f() {}';
  expect(examplesInSource('a.ts', source)).toEqual([
    { file: 'a.ts', line: 4, code: 'f();\n', subject: 'f' },
  ]);
});

test('an @example without a fence fails', async () => {
  const [example] = examplesInSource('a.ts', '/** @example f() */');
  await expect(runExample(example)).rejects.toThrow('needs a fenced block');
});
