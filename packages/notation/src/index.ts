export { viewOfCgp } from './cgp-view.js';
export { formatCgp, parseCgp } from './cgp.js';
export type { Cgp } from './cgp.js';
export { formatMove, parseMove } from './move.js';
export { NotationError } from './notation-error.js';
export { formatTiles, parseTiles } from './tiles.js';
export { formatTypedMove, parseTypedMove } from './typed-move.js';
