import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';
import { expect, vi } from 'vitest';
import { ROOT } from '../../scripts/commands.js';
import { compileExample } from './compile.js';
import type { Example } from './find.js';
import { importFrom, scopeOf } from './modules.js';

/** Runs an example, and rejects unless every assertion in it is reached and holds. */
export async function runExample(example: Example) {
  const { body, imports, assertions } = compileExample(example.code);
  const modules = new Map<string, unknown>();
  for (const specifier of imports) {
    modules.set(specifier, { ...(await importFrom(example.file, specifier)), __esModule: true });
  }

  const unreached = new Map(assertions.entries());
  const check = (id: number, actual: unknown, expected: unknown) => {
    expect(actual, assertions[id]).toEqual(expected);
    unreached.delete(id);
  };
  let printed: string[] = [];
  const scope = {
    ...(await scopeOf(example)),
    exports: {},
    require: (specifier: string) => modules.get(specifier),
    __example: {
      meta: { url: pathToFileURL(join(ROOT, example.file)).href },
      equals: check,
      throws: (id: number, error: Error | undefined, name: string) => check(id, error?.name, name),
      listen: () => (printed = []),
      prints: (id: number, text: string) => check(id, printed.join('\n'), text),
    },
  };

  const run = new Function(...Object.keys(scope), `return (async () => {\n${body}\n})();`);
  const log = vi.spyOn(console, 'log').mockImplementation((...parts) => {
    printed.push(format(...parts));
  });
  try {
    await run(...Object.values(scope));
  } finally {
    log.mockRestore();
  }
  expect([...unreached.values()], 'assertions that were never reached').toEqual([]);
}
