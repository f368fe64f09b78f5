export { addDicts, countOccurrences, flattenDict, isSubset, subtractDicts } from './counts.js';
export type { Counts, Letters } from './counts.js';
export { createScrabbleDict, isValidWord } from './dictionary.js';
export type { Dictionary, ReadonlyDictionary } from './dictionary.js';
export { ValueError } from './errors.js';
export { getMostValuableKey, getWordScore, reverseDict } from './values.js';
