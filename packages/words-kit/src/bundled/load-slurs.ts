import words from '../data/slurs.json';
import { once } from '../once.js';

export const loadSlurs = /* @__PURE__ */ once(async () => new Set(words));
