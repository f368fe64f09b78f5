import { loadCommonWords, loadLexicon, loadObscenities, loadSlurs } from '@tilerack/words-de';
import { expect, test } from 'vitest';

const lexicon = await loadLexicon();

test('the list has short words, inflections and words with accents', () => {
  const words =
    'ei öl Größe Häusern ging schönste Krankenhaus Spielplatz Hausaufgaben Fieber zurückkam rauszukommen beeil'.split(
      ' ',
    );
  expect(words.filter((word) => !lexicon.has(word))).toEqual([]);
});

test('the list has no names, abbreviations or misspelt compounds', () => {
  const entries = 'Berlin Goethe Deutschland Frankreich Hamburg Köln BMW km Uhrlaub'.split(' ');
  expect(entries.filter((entry) => lexicon.has(entry))).toEqual([]);
});

test('a slur is valid, but in no tier of common words', async () => {
  const slurs = await loadSlurs();
  const widest = (await loadCommonWords()).at(-1);
  expect([slurs.has('KANAKEN'), lexicon.has('KANAKEN')]).toEqual([true, true]);
  expect([...slurs].filter((slur) => widest.has(slur))).toEqual([]);
});

test('words known mainly in a sexual sense are marked, and their lookalikes are not', async () => {
  const obscenities = await loadObscenities();
  const obscene = ['SEX', 'ENTJUNGFERN', 'UNZUCHT'];
  const innocent = ['SECHS', 'JUNGFER', 'LESBAR'];
  expect([...obscene, ...innocent].filter((word) => obscenities.has(word))).toEqual(obscene);
});
