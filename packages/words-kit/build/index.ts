export { buildData, packageFile } from './data-folder.js';
export type { DataFiles } from './data-folder.js';
