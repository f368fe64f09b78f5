import { buildData, familyFiles, FREQUENCY_SOURCE, readHunspell } from '@tilerack/words-kit/build';

/** The dictionary's flag for symbols, such as those of units, whose case is fixed. */
const SYMBOL = '||';

buildData({ 'dictionary-fr': 'license', ...FREQUENCY_SOURCE }, () => {
  const families = readHunspell('dictionary-fr', {
    takesStem: ({ word, flags }) => word === word.toLowerCase() && !flags.includes(SYMBOL),
  });
  return familyFiles('fr', 'french', families);
});
