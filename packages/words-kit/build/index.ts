export { buildData, packageFile } from './data-folder.js';
export type { DataFiles } from './data-folder.js';
export { labelledFamilies, labelledLines, labelledPatterns, labelledWords } from './labels.js';
export { wordFiles } from './word-files.js';
export {
  familyFiles,
  FREQUENCY_SOURCE,
  readFrequentForms,
  readHunspell,
  readStems,
} from './families.js';
export type { Family, Stem } from './hunspell.js';
