import { once } from '../once.js';

export const loadSlurs = /* @__PURE__ */ once(
  async () => new Set((await import('../data/slurs.json')).default),
);
