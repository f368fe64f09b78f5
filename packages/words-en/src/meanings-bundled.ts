import table from '../data/meanings.json';
import { once } from '@tilerack/words-kit/once';
import { meaningsIn } from './define.js';

export const loadMeanings = /* @__PURE__ */ once(async () => meaningsIn(table));
