import { afterEach, expect, test, vi } from 'vitest';
import { untilInterrupted } from './until-interrupted.js';

afterEach(() => void vi.useRealTimers());

test('a Ctrl-C that arrives twice counts once, and a later one is left to end the program', async () => {
  vi.useFakeTimers();
  const before = process.listenerCount('SIGINT');
  const waiting = untilInterrupted(new Promise(() => undefined));
  process.emit('SIGINT', 'SIGINT');
  expect(await waiting).toBe('interrupted');
  expect(process.listenerCount('SIGINT')).toBe(before + 1);
  vi.advanceTimersByTime(1000);
  expect(process.listenerCount('SIGINT')).toBe(before);
});

test('work that ends leaves Ctrl-C as it was', async () => {
  const before = process.listenerCount('SIGINT');
  expect(await untilInterrupted(Promise.resolve())).toBe('done');
  expect(process.listenerCount('SIGINT')).toBe(before);
});
