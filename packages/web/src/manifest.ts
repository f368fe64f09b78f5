import type { Language } from '@tilerack/scoring';

/** One language's word data on a site. */
export interface SiteLanguage {
  readonly language: Language;
  /** The list's name, such as `Tilerack-EN`. */
  readonly name: string;
  /** Where its files are. The path changes whenever one of them does. */
  readonly folder: string;
  readonly hasMeanings: boolean;
}

/** `site.json`: what the app needs to know of the site that serves it. */
export interface SiteManifest {
  readonly languages: readonly SiteLanguage[];
  /** Whatever else the server tells the app. */
  readonly extras: Readonly<Record<string, unknown>>;
}
