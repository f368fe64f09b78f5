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

/** A list of the user's that a site offers. */
export interface SiteList {
  /** What the user calls it. */
  readonly name: string;
  /** Its file's name, which changes whenever the file does, and ends in `.txt`, `.kwg` or `.kbwg`. */
  readonly fileName: string;
  /** That of its tiles. */
  readonly language: Language | undefined;
  /** That of its words. */
  readonly fingerprint: string;
  /** How many words it holds. */
  readonly size: number;
  /** Whether it is chosen until the player chooses another. */
  readonly isDefault: boolean;
}

/** `site.json`: what the app needs to know of the site that serves it. */
export interface SiteManifest {
  readonly languages: readonly SiteLanguage[];
  /** Their files are in `lists/`. */
  readonly lists?: readonly SiteList[];
  /** Whatever else the server tells the app. */
  readonly extras: Readonly<Record<string, unknown>>;
}
