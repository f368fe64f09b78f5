// What every word package exports to a bundler. Each loader stays a module of its own in the built
// package, so that a bundler drops those that are not imported, and their data with them. None
// uses `import()`, which Vite refuses in a worker unless it is configured for it.
export { loadCommonWords } from './load-common-words.js';
export { loadLexicon } from './load-lexicon.js';
export { loadListInfo } from './load-list-info.js';
export { loadObscenities } from './load-obscenities.js';
export { loadSlurs } from './load-slurs.js';
