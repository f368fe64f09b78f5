import { parseWordList } from '@tilerack/lexicon';
import { expect, test } from 'vitest';
import { withoutZyzzyvaColumns } from '../src/index.js';

test.each([
  ['two columns', 'AET   ATE EAT, to dine\n      EAT to dine\nAQT   QAT# a shrub\n'],
  ['hyphens for inner hooks', ' ATE-\r\n-EAT \r\n-QAT #\r\n'],
  ['alphagrams and hooks', 'AET\tbdf\tATE\ts\nAET\tb#f\t·EAT\ths\nAQT\t\t·QAT\ts\n'],
  ['questions, ranks and hooks', 'Q: AET\nA: 3 bdf ATE s\nA: 4 bf EAT hs\n\nQ: AQT\nA: 9  QAT s\n'],
])("Zyzzyva's list with %s gives its words", (_, text) => {
  expect(parseWordList(withoutZyzzyvaColumns(text), 'en').words).toEqual(['ATE', 'EAT', 'QAT']);
});

test.each(['AA AB AD\nBA BE BI\n', 'AET\nAQT\n', 'cat FELINE\nact DEED\n', 'My list\nATE-\n'])(
  'any other list is left as it is: %j',
  (text) => expect(withoutZyzzyvaColumns(text)).toBe(text),
);
