import { expect, test } from 'vitest';
import { expandHunspell } from '../build/hunspell.js';

const AFF = `NEEDAFFIX n
ONLYINCOMPOUND o
FORBIDDENWORD f
PFX R Y 2
PFX R 0 re .
PFX R 0 l' .
SFX S Y 2
SFX S 0 s [^y]
SFX S y ies y
SFX E N 1
SFX E 0 er/S .
`;
const formsOf = (dic, filter = {}) =>
  expandHunspell(AFF, dic, { takesStem: () => true, ...filter })
    .flatMap(({ forms }) => forms)
    .sort();

test.each([
  ['a suffix keeps to its condition', 'fly/S\ncat/S', 'cat cats flies fly'],
  [
    'a prefix combines with a suffix that allows it',
    'mix/RE\ntry/RS',
    'mix mixer mixers remix retries retry tries try',
  ],
  ['fragments and compound parts are no words', 'alm/nS\nfoo/oS', 'alms'],
  ['a forbidden form is dropped', 'sheep/S\nsheeps/f', 'sheep'],
  ['only entries of plain letters count', '3\nx-ray/S\n\tA note\nox', 'ox'],
])('%s', (_, dic, forms) => {
  expect(formsOf(dic)).toEqual(forms.split(' '));
});

test('the filter picks stems and affixes', () => {
  const filter = { takesStem: ({ word }) => word !== 'Rome', takesAffix: (flag) => flag !== 'R' };
  expect(formsOf('Rome/S\nrun/RS', filter)).toEqual(['run', 'runs']);
});
