import info from '../data/list.json';
import { once } from '../once.js';
import { unpackWords } from '../small-forms.js';

export const loadLexicon = /* @__PURE__ */ once(async () =>
  unpackWords((await import('../data/words.json')).default, info),
);
