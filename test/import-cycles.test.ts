import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { workspacePackages } from '../scripts/workspace.js';

type Imports = Map<string, string[]>;

/** Lazy imports count, and so do those of types alone. Between packages, a lint rule holds. */
function importsUnder(folder: string): Imports {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const importedBy = (file: string) =>
    ts
      .preProcessFile(readFileSync(join(folder, file), 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => join(folder, dirname(file), fileName.replace(/\.js$/, '.ts')))
      .map((path) => relative(folder, path));
  return new Map(files.filter((file) => file.endsWith('.ts')).map((f) => [f, importedBy(f)]));
}

function cyclesIn(imports: Imports) {
  const cycles: string[] = [];
  const done = new Set<string>();
  const visit = (file: string, path: string[]) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) {
      for (const next of imports.get(file) ?? []) visit(next, [...path, file]);
      done.add(file);
    }
  };
  for (const file of imports.keys()) visit(file, []);
  return cycles;
}

test('a cycle is found, and two ways to one file are none', () => {
  const imports = { a: ['b', 'c'], b: ['d'], c: ['d', 'e'], e: ['a'] };
  expect(cyclesIn(new Map(Object.entries(imports)))).toEqual(['a → c → e → a']);
});

for (const { folder, path } of workspacePackages()) {
  test(`no import in ${folder} leads back to its own file`, () => {
    const imports = importsUnder(join(path, 'src'));
    expect([...imports.values()].flat()).not.toEqual([]);
    expect(cyclesIn(imports)).toEqual([]);
  });
}
