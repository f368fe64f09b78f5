import type { JobSetup } from '@tilerack/session';
import { packName } from '../load/words/language-pack.js';
import type { Words } from '../load/words/words.js';
import { warn } from '../terminal/output.js';
import type { Supplies } from './supplies.js';

/** What a computer needs to choose the words that it offers. It says so if it cannot know them. */
export async function wordSupplies(
  words: Words,
  { rules, offersObscenities }: JobSetup,
): Promise<Supplies> {
  const { lexicon, language } = words;
  const obscenities = await words.obscenities();
  if (language && !obscenities && !rules.offersSlurs && !offersObscenities) {
    warn(`The computer may offer obscenities: install ${packName(language)}, which names them.`);
  }
  return {
    lexicon,
    commonWords: await words.commonWords(),
    slurs: await words.slurs(),
    obscenities,
  };
}
