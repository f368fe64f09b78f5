import type { Words } from './words.js';

/** What the word tools say beside a slur or an obscenity. */
export const OFFENSIVE = 'offensive';

/** Tells the slurs and obscenities that the language's package names. */
export async function loadOffensive(words: Words): Promise<(word: string) => boolean> {
  const [slurs, obscenities] = await Promise.all([words.slurs(), words.obscenities()]);
  return (word) => slurs.has(word) || obscenities?.has(word) === true;
}
