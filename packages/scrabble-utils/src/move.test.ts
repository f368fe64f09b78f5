import { expect, test } from 'vitest';
import { play } from '../test/table.js';
import { CLASSIC_RULES, isBingo, SIMPLE_RULES } from './index.js';

test('a bingo is a play of a full rack, with a bonus or without', () => {
  expect(isBingo(play('8H RETAINs'), SIMPLE_RULES)).toBe(true);
  expect(isBingo(play('8H RET.AINS'), CLASSIC_RULES)).toBe(true);
  expect(isBingo(play('8H RET.INS'), CLASSIC_RULES)).toBe(false);
  expect(isBingo(play('8H RETAINS'), { ...CLASSIC_RULES, rackSize: 8 })).toBe(false);
});
