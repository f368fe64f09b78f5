import { wordsBuild } from '../words-kit/tsup.js';

export default wordsBuild({
  node: { 'meanings-node': 'src/meanings.ts', files: 'src/files.ts' },
  bundled: { 'meanings-browser': 'src/meanings-bundled.ts' },
});
