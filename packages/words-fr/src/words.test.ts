import { loadCommonWords, loadLexicon, loadObscenities, loadSlurs } from '@tilerack/words-fr';
import { expect, test } from 'vitest';

const lexicon = await loadLexicon();

test('the list has short words, inflections and words with accents', () => {
  const words = 'papi weekend eu où été cœur chevaux mangeassions kilomètres'.split(' ');
  expect(words.filter((word) => !lexicon.has(word))).toEqual([]);
});

test('the list has no names, symbols, abbreviations or elisions', () => {
  const entries = 'Belgique km etc qu jusqu lhomme'.split(' ');
  expect(entries.filter((entry) => lexicon.has(entry))).toEqual([]);
});

test('a slur is valid, but in no tier of common words', async () => {
  const slurs = await loadSlurs();
  const widest = (await loadCommonWords()).at(-1);
  expect([slurs.has('BOCHES'), lexicon.has('BOCHES')]).toEqual([true, true]);
  expect([...slurs].filter((slur) => widest.has(slur))).toEqual([]);
});

test('words known mainly in a sexual sense are marked, and their lookalikes are not', async () => {
  const obscenities = await loadObscenities();
  const obscene = ['SMEGMA', 'VIAGRA', 'SEXTAPES'];
  const innocent = ['SEXTANT', 'PELOTE', 'COCON'];
  expect([...obscene, ...innocent].filter((word) => obscenities.has(word))).toEqual(obscene);
});
