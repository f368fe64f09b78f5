import tiers from '../data/common.json';
import info from '../data/list.json';
import words from '../data/words.json';
import { once } from '../once.js';
import { unpackTiers } from '../small-forms.js';

export const loadCommonWords = /* @__PURE__ */ once(async () => unpackTiers(tiers, words, info));
