export { loadLexicon } from './lexicon.js';
