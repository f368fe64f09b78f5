import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { type Language, TILE_SETS } from '@tilerack/scoring';
import { openSite, type Site, type SiteOptions } from '@tilerack/web';
import { packName } from './words/language-pack.js';

function packFolder(language: Language): string[] {
  try {
    return [dirname(createRequire(import.meta.url).resolve(`${packName(language)}/package.json`))];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') return [];
    throw error;
  }
}

/** The browser app, with every language that is installed. */
export function loadSite(extras?: SiteOptions['extras']): Promise<Site> {
  const wordPackages = (Object.keys(TILE_SETS) as Language[]).flatMap(packFolder);
  return openSite({ wordPackages, extras });
}
