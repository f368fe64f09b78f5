export { loadMeanings } from './meanings.js';
export type { Meanings } from './meanings.js';
export { loadCommonWords, loadLexicon, loadSlurs } from './words.js';
