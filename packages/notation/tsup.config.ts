import { libraryBuild } from '../../tsup.base.js';

// Only the few validators in use are bundled: loading all of Valibot would slow every command.
export default { ...libraryBuild, noExternal: ['valibot'] };
