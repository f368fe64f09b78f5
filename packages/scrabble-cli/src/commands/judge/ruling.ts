import type { WordJudge } from '../../load/words/verdicts.js';

/** The answer to a challenge. It never says which word is at fault. */
export interface Ruling {
  /** As they were typed, in upper case: spelling only the good ones anew would give the others away. */
  readonly words: readonly string[];
  readonly valid: boolean;
}

/** Judges the words of a play, parted by spaces or commas. Gives nothing if there are none. */
export function ruleOn(play: string, judge: WordJudge): Ruling | undefined {
  const typed = play.split(/[\s,;]+/).filter(Boolean);
  if (typed.length === 0) return undefined;
  const valid = typed.every((text) => judge.verdictOn(text).valid);
  return { words: typed.map((text) => text.toUpperCase()), valid };
}

/** What a ruling rests on. */
export function authorityOf({ listName, hasHouseWords }: WordJudge): string {
  return hasHouseWords ? `${listName} with the house words` : listName;
}
