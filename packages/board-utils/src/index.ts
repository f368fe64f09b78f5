export { IndexError, ValueError } from './errors.js';
export { columnName, crossDirection, EMPTY, squareName, stepFrom } from './square.js';
export type { Direction, Square } from './square.js';
