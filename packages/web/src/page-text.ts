// What the one-file pages need to keep users' text as text.
import { createHash } from 'node:crypto';

/** A page may be written to a terminal, so it holds no control character either. */
const CONTROLS = /[^\P{Cc}\n]/gu;

export const escapeHtml = (text: string): string =>
  text.replace(CONTROLS, ' ').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** How a page's policy names the one script or style that it allows. */
export const hashOf = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
