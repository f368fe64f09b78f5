import type { SiteManifest } from '../../manifest.js';
import { common } from '../text/en/common.js';

let loading: Promise<SiteManifest> | undefined;

/** What this site offers. It is asked for once, or again after a failure. */
export function loadSite(): Promise<SiteManifest> {
  return (loading ??= fetch('site.json')
    .then((response) =>
      response.ok ? (response.json() as Promise<SiteManifest>) : Promise.reject(),
    )
    .catch((cause: unknown) => {
      loading = undefined;
      throw new Error(common.noSite, { cause });
    }));
}
