import type { Options } from 'tsup';
import { build } from 'vite';
import { libraryBuild } from '../../tsup.base.js';
import { buildReviewPage } from './build-review-page.js';

/** tsup builds the Node entry, and then the app and the review page are built beside it. */
export default {
  ...libraryBuild,
  platform: 'node',
  shims: true,
  removeNodeProtocol: false,
  onSuccess: async () => void (await Promise.all([build(), buildReviewPage()])),
} satisfies Options;
