import { decodeText, parseWordList, writeKwg } from '@tilerack/lexicon';
import type { TileSet } from '@tilerack/scoring';
import type { Converter } from '../converter.js';
import { counted } from '../io/phrases.js';
import { loadRules } from '../options/rules.js';
import { holdsGame } from '../saves/holds-game.js';
import { contentOf } from '../saves/save-file.js';
import { orNothing } from '../saves/save-paths.js';
import { isKwg, loadUserList } from './user-list.js';

function hasDefinitions(bytes: Uint8Array, tileSet: TileSet): boolean {
  return orNothing(() => parseWordList(decodeText(bytes), tileSet).definitions.size > 0) ?? false;
}

/** Turns a text list into a KWG, or back. */
export const WORD_LIST_CONVERTER: Converter = {
  what: 'a word list',
  extensions: ['.txt', '.kwg', '.csv', '.tsv', '.dic', '.lst'],
  async convert(input, output, options) {
    const { tileSet } = await loadRules(options);
    const { lexicon, definitions } = await loadUserList(input, tileSet);
    const summary = counted(lexicon.size, 'word');
    const wouldLose = (): string | undefined => {
      const old = contentOf(output);
      if (holdsGame(old)) return 'a game';
      // A KWG has none, so a round trip would strip them from the list that it came from.
      const dropsDefinitions = hasDefinitions(old, tileSet) && definitions().size === 0;
      return dropsDefinitions ? 'definitions that the new list lacks' : undefined;
    };
    if (isKwg(output)) return { data: writeKwg(lexicon), summary, wouldLose };
    const meanings = definitions();
    const lines = [...lexicon.words()].map((word) =>
      meanings.has(word) ? `${word}\t${meanings.get(word)}\n` : `${word}\n`,
    );
    return { data: lines.join(''), summary, wouldLose };
  },
};
