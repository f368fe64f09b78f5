import { EXIT } from '../../files/errors.js';
import { print, printJson } from '../../terminal/output.js';
import type { CommonOptions } from '../../load/options.js';
import { OFFENSIVE } from '../../load/words/offensive-words.js';
import { loadWordJudge, type Verdict } from '../../load/words/verdicts.js';

function describe({ word, valid, by }: Verdict, listName: string): string {
  if (by === 'house')
    return `${word} is ${valid ? 'valid as a house word' : 'banned in this house'}.`;
  return `${word} is ${valid ? 'valid' : 'not valid'} in ${listName}.`;
}

/** `scrabble check`. */
export async function checkWords(typed: string[], options: CommonOptions): Promise<void> {
  const judge = await loadWordJudge(options);
  const verdicts = typed.map((text) => judge.verdictOn(text));
  if (!verdicts.every(({ valid }) => valid)) process.exitCode = EXIT.negative;
  const { isOffensive, listName } = judge;
  if (options.json) {
    return printJson(
      verdicts.map(({ word, valid }) => ({
        word,
        valid,
        ...(isOffensive(word) && { offensive: true }),
      })),
    );
  }
  const mark = ({ word }: Verdict): string => (isOffensive(word) ? ` (${OFFENSIVE})` : '');
  print(verdicts.map((verdict) => describe(verdict, listName) + mark(verdict)).join('\n'));
}
