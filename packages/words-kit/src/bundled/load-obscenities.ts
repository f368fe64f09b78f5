import { once } from '../once.js';

export const loadObscenities = /* @__PURE__ */ once(
  async () => new Set((await import('../data/obscenities.json')).default),
);
