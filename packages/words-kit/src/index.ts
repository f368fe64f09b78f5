export { loadData } from './fetch-data.js';
export { once } from './once.js';
export { createLoaders } from './loaders.js';
