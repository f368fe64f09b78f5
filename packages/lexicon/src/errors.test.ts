import { expect, test } from 'vitest';
import { refusal } from '../test/fixtures.js';
import { buildLexicon, findHooks, parseWordList, readKwg, searchWords, writeKwg } from './index.js';

const lexicon = buildLexicon(['cat']);

test.each([
  [() => searchWords(lexicon, 'cat'), 'bad-query'],
  [() => searchWords(lexicon, { anagrams: 'cat' }), 'bad-query'],
  [() => searchWords(lexicon, { pattern: /cat/ }), 'bad-query'],
  [() => searchWords(lexicon, /cat/), 'bad-query'],
  [() => findHooks(lexicon, ['C', 'A', 'T']), 'bad-query'],
  [() => searchWords(new Set(['CAT']), {}), 'bad-argument'],
  [() => buildLexicon(['baño'], 'es'), 'bad-argument'],
  [() => buildLexicon(['baño'], { language: 'es' }), 'bad-argument'],
  [() => buildLexicon([{ word: 'cat' }]), 'not-a-list'],
  [() => readKwg(writeKwg(lexicon), 'es'), 'bad-argument'],
  [() => readKwg('words.kwg'), 'bad-argument'],
  [() => parseWordList(Buffer.from('cat')), 'bad-argument'],
])('a wrong argument is refused: %s', (act, code) => {
  expect(refusal(act)?.code).toBe(code);
});
