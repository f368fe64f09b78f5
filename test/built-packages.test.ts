import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../scripts/commands.js';
import { hasSharedData, sharedData } from './shared-data.js';

interface Case {
  package: string;
  function: string;
  args: unknown[];
  returns?: unknown;
  throws?: string;
  message?: string;
  prints?: string;
  argsAfter?: Record<number, unknown>;
  anyOrder?: boolean;
}

/** Runs code in plain Node, with no alias or transform, in a package that sees all four. */
function evaluate(code: string, input = '') {
  const preamble = `
    import { readFileSync } from 'node:fs';
    import { createRequire } from 'node:module';
    const require = createRequire(process.cwd() + '/');`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', preamble + code], {
    cwd: join(ROOT, 'packages/scrabble-utils'),
    encoding: 'utf8',
    input,
  });
  return JSON.parse(output);
}

function outcomesOf(cases: Case[], loader: string) {
  const code = `
    const outcomes = [];
    for (const { package: name, function: call, args } of JSON.parse(readFileSync(0, 'utf8'))) {
      const exported = await ${loader}('@tilerack/' + name);
      const outcome = { args };
      const printed = [];
      console.log = (text) => printed.push(text);
      try {
        outcome.returns = exported[call](...args);
      } catch ({ name, message }) {
        Object.assign(outcome, { throws: name, message });
      }
      outcomes.push({ ...outcome, prints: printed.join('\\n') });
    }
    process.stdout.write(JSON.stringify(outcomes));`;
  return evaluate(code, JSON.stringify(cases));
}

function testCases(cases: Case[]) {
  describe.each(['import', 'require'])('by %s', (loader) => {
    let outcomes: Case[] | undefined;
    test.each(cases.map((each, index) => [index, each.function, each] as const))(
      'case %i, %s',
      (index, _, expected) => {
        const actual = (outcomes ??= outcomesOf(cases, loader))![index];
        const ordered = (value: unknown) =>
          expected.anyOrder ? (value as unknown[]).toSorted() : value;
        expect(actual.throws, actual.message).toBe(expected.throws);
        if (expected.message) expect(actual.message).toBe(expected.message);
        expect(ordered(actual.returns)).toEqual(ordered(expected.returns));
        expect(actual.prints).toBe(expected.prints ?? '');
        expect(actual.args).toEqual(Object.assign([...expected.args], expected.argsAfter));
      },
    );
  });
}

describe('each built package answers', () => {
  testCases([
    { package: 'board-utils', function: 'findWord', args: [['o', 'x'], 1], returns: 'ox' },
    { package: 'dicts-utils', function: 'getMostValuableKey', args: [{}], throws: 'ValueError' },
    { package: 'scoring', function: 'wordScore', args: ['OX'], returns: 9 },
    { package: 'scrabble-utils', function: 'displayRack', args: [{ x: 1, o: 1 }], prints: 'O X' },
  ]);
});

describe('the reference examples hold', () => {
  if (hasSharedData) testCases(JSON.parse(readFileSync(sharedData('core-examples.json'), 'utf8')));
  else test.skip('where the reference data is present');
});

test('a ValueError is an instance of the class of every package and build', () => {
  const code = `
    const classes = [];
    for (const name of ['@tilerack/board-utils', '@tilerack/dicts-utils']) {
      classes.push((await import(name)).ValueError, require(name).ValueError);
    }
    const holds = classes.every((a) => classes.every((b) => new a() instanceof b));
    console.log(JSON.stringify({ distinct: new Set(classes).size, holds }));`;
  expect(evaluate(code)).toEqual({ distinct: 4, holds: true });
});
