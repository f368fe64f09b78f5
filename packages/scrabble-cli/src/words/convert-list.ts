import { writeKwg } from '@tilerack/lexicon';
import type { Converter } from '../converter.js';
import { counted } from '../io/phrases.js';
import { loadRules } from '../options/rules.js';
import { isKwg, loadUserList } from './user-list.js';

/** Turns a text list into a KWG, or back. */
export const WORD_LIST_CONVERTER: Converter = {
  what: 'a word list',
  extensions: ['.txt', '.kwg', '.csv', '.tsv', '.dic', '.lst'],
  async convert(input, output, options) {
    const { lexicon, definitions } = await loadUserList(input, (await loadRules(options)).tileSet);
    const summary = counted(lexicon.size, 'word');
    if (isKwg(output)) return { data: writeKwg(lexicon), summary };
    const meanings = definitions();
    const lines = [...lexicon.words()].map((word) =>
      meanings.has(word) ? `${word}\t${meanings.get(word)}\n` : `${word}\n`,
    );
    return { data: lines.join(''), summary };
  },
};
