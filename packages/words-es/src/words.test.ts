import { loadCommonWords, loadLexicon, loadObscenities, loadSlurs } from '@tilerack/words-es';
import { expect, test } from 'vitest';

const lexicon = await loadLexicon();

test('the list has short words, inflections and words with accents', () => {
  const words =
    'papi pingüino abuelita gatitos rapidísimo yo año canción churro llaves comiese glosase'.split(
      ' ',
    );
  expect(words.filter((word) => !lexicon.has(word))).toEqual([]);
});

test('the list has no names, abbreviations or verbs with pronouns', () => {
  const entries = 'Madrid sr etc dpto comerlo lavarse lavándose'.split(' ');
  expect(entries.filter((entry) => lexicon.has(entry))).toEqual([]);
});

test('a slur is valid, but in no tier of common words', async () => {
  const slurs = await loadSlurs();
  const widest = (await loadCommonWords()).at(-1);
  expect([slurs.has('MARICONES'), lexicon.has('MARICONES')]).toEqual([true, true]);
  expect([...slurs].filter((slur) => widest.has(slur))).toEqual([]);
});

test('words known mainly in a sexual sense are marked, and their lookalikes are not', async () => {
  const obscenities = await loadObscenities();
  const obscene = ['LASCIVOS', 'MAGREAR', 'PUÑETERA'];
  const innocent = ['MAGRO', 'PUÑETAZO', 'GLANDULA'];
  expect([...obscene, ...innocent].filter((word) => obscenities.has(word))).toEqual(obscene);
});
