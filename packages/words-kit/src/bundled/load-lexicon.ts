import info from '../data/list.json';
import words from '../data/words.json';
import { once } from '../once.js';
import { unpackWords } from '../small-forms.js';

export const loadLexicon = /* @__PURE__ */ once(async () => unpackWords(words, info));
