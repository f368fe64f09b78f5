import type { Options } from 'tsup';
import { build } from 'vite';
import { libraryBuild } from '../../tsup.base.js';

/** tsup builds the Node entry, and then Vite builds the app into `dist/app`. */
export default {
  ...libraryBuild,
  platform: 'node',
  shims: true,
  removeNodeProtocol: false,
  onSuccess: async () => void (await build()),
} satisfies Options;
