export { loadData } from './node-data.js';
export { once } from './once.js';
export { createLoaders } from './loaders.js';
