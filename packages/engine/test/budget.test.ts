import { expect, test } from 'vitest';
import { Budget } from '../src/sliced-search.js';

/** Visits nodes that each take so long until the budget is spent, as a search does. */
function spend(millisecondsEach: number, seconds: number) {
  let time = 0;
  let pauses = 0;
  const budget = new Budget({ seconds, now: () => time });
  for (; !budget.isSpent(); pauses++) {
    time += (budget.pauseAt - budget.nodes) * millisecondsEach;
    budget.nodes = budget.pauseAt;
  }
  return { time, nodesEach: budget.nodes / pauses };
}

test('slow nodes overrun the time by one node at most', () => {
  expect(spend(30, 0.1).time).toBe(120);
});

test('quick nodes do not each read the clock', () => {
  const { time, nodesEach } = spend(0.005, 0.1);
  expect(time).toBeLessThan(101);
  expect(nodesEach).toBeGreaterThan(50);
});
