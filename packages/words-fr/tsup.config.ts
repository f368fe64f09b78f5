export { wordsBuild as default } from '../words-kit/tsup.js';
