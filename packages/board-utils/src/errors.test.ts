import { expect, test } from 'vitest';
import { IndexError, ValueError } from './index.js';

test('each error is an Error with its own name, and not the other kind', () => {
  expect(new ValueError('x')).toBeInstanceOf(Error);
  expect(String(new ValueError('x'))).toBe('ValueError: x');
  expect(String(new IndexError('x'))).toBe('IndexError: x');
  expect(new IndexError('x') instanceof ValueError).toBe(false);
});

test('a subclass is a ValueError, but not every ValueError is of that subclass', () => {
  class Narrower extends ValueError {
    override readonly name = 'Narrower';
  }
  expect(new Narrower() instanceof ValueError).toBe(true);
  expect(new Narrower() instanceof Narrower).toBe(true);
  expect(new ValueError() instanceof Narrower).toBe(false);
});

test.each([null, undefined, 'ValueError', new Error()])('%s is no ValueError', (value) => {
  expect((value as object) instanceof ValueError).toBe(false);
});
