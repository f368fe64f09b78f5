import info from '../data/list.json';
import { once } from '../once.js';
import { unpackTiers } from '../small-forms.js';

export const loadCommonWords = /* @__PURE__ */ once(async () => {
  const [tiers, words] = await Promise.all([
    import('../data/common.json'),
    import('../data/words.json'),
  ]);
  return unpackTiers(tiers.default, words.default, info);
});
