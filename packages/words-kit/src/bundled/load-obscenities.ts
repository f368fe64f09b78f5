import words from '../data/obscenities.json';
import { once } from '../once.js';

export const loadObscenities = /* @__PURE__ */ once(async () => new Set(words));
