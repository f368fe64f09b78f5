import { libraryBuild } from '../../tsup.base.js';

export default { ...libraryBuild, platform: 'node', removeNodeProtocol: false };
