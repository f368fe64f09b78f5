import { buildData, familyFiles, FREQUENCY_SOURCE, readHunspell } from '@tilerack/words-kit/build';

buildData({ 'dictionary-es': 'license', ...FREQUENCY_SOURCE }, () => {
  // The game allows no pronoun on a verb. Accented flags add most, as in COMERLO; plain ones add SE.
  const families = readHunspell('dictionary-es', {
    takesStem: ({ word }) => word === word.toLowerCase(),
    takesAffix: (flag) => /[A-Za-z]/.test(flag),
  }).map(({ stem, forms }) => ({
    stem,
    forms: forms.filter((form) => form === stem || !/([aeií]r|ndo)se$/.test(form)),
  }));
  return familyFiles('es', 'spanish', families);
});
