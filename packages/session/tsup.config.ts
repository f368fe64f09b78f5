import { libraryBuild } from '../../tsup.base.js';

// The computer has an entry of its own, so that a table loads no engine.
export default { ...libraryBuild, entry: ['src/index.ts', 'src/computer.ts', 'src/remote.ts'] };
