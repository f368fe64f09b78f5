export { loadData } from './fetch-data.js';
export { once } from './once.js';
