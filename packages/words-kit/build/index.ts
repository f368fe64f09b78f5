export { buildData, packageFile } from './data-folder.js';
export type { DataFiles } from './data-folder.js';
export { labelledLines, labelledWords } from './labels.js';
export { wordFiles } from './word-files.js';
