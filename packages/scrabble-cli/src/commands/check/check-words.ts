import { TILE_SETS } from '@tilerack/scoring';
import { EXIT } from '../../files/errors.js';
import { print, printJson } from '../../terminal/output.js';
import type { CommonOptions } from '../../load/options.js';
import { loadHouseWords } from '../../load/words/house-words.js';
import { loadWords } from '../../load/words/load-words.js';

/** `scrabble check`. */
export async function checkWords(typed: string[], options: CommonOptions): Promise<void> {
  // Only --rules needs the referee, which takes a tenth of this command's time to load.
  const tileSet =
    options.rules === undefined
      ? TILE_SETS[options.language ?? 'en']
      : (await (await import('../../load/rules.js')).loadRules(options)).tileSet;
  const words = await loadWords(options, tileSet);
  const { lexicon } = words;
  const house = await loadHouseWords(options, words);
  const verdicts = typed.map((text) => {
    const word = lexicon.normalize(text) ?? text.toUpperCase();
    if (house?.banned.includes(word))
      return { word, valid: false, says: 'is banned in this house' };
    if (lexicon.has(word)) return { word, valid: true, says: `is valid in ${lexicon.name}` };
    if (house?.added.includes(word)) return { word, valid: true, says: 'is valid as a house word' };
    return { word, valid: false, says: `is not valid in ${lexicon.name}` };
  });
  if (!verdicts.every(({ valid }) => valid)) process.exitCode = EXIT.negative;
  if (options.json) printJson(verdicts.map(({ word, valid }) => ({ word, valid })));
  else print(verdicts.map(({ word, says }) => `${word} ${says}.`).join('\n'));
}
