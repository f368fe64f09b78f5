import { labelledLines, labelledPatterns } from '@tilerack/words-kit/build';

/**
 * Makes a test of whether a definition is sexual or insulting: it uses an offensive word that is not
 * in `innocent-terms.txt`, or matches a line of `adult-terms.txt`.
 */
export function createAdultTest(isOffensive: (word: string) => boolean): (text: string) => boolean {
  const terms = new RegExp(`\\b(?:${labelledLines('adult-terms.txt').join('|')})`, 'i');
  const isInnocent = labelledPatterns('innocent-terms.txt');
  const judged = new Map<string, boolean>();
  const isAdultWord = (word: string): boolean => {
    if (!judged.has(word)) judged.set(word, isOffensive(word) && !isInnocent(word));
    return judged.get(word)!;
  };
  return (text) =>
    terms.test(text) || (text.toLowerCase().match(/[a-z]+/g) ?? []).some(isAdultWord);
}
