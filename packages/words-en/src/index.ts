export { loadCommonWords, loadLexicon, loadSlurs } from './words.js';
