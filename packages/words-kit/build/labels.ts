import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Family } from './hunspell.js';

/** The lines of a file in the package's `scripts` folder, without comments and blank lines. */
export function labelledLines(file: string): string[] {
  const lines = readFileSync(join('scripts', file), 'utf8').split(/\r?\n/);
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

/** The same, split at spaces. */
export function labelledWords(file: string): string[] {
  return labelledLines(file).flatMap((line) => line.split(' '));
}

/** The families in a file whose entries give endings after slashes: `app/s` is APP and APPS. */
export function labelledFamilies(file: string): Family[] {
  return labelledWords(file).map((entry) => {
    const [start = '', ...endings] = entry.split('/');
    const forms = endings.map((ending) => start + ending);
    // A hyphen marks a start that is no word by itself.
    if (!start.endsWith('-')) return { stem: start, forms: [start, ...forms] };
    const joined = forms.map((form) => form.replace('-', ''));
    return { stem: joined[0]!, forms: joined };
  });
}

/**
 * Whether a file names a word, in any case. Each entry is a regular expression for whole words, in
 * which `*` is any letters. One that starts with `!` names exceptions.
 */
export function labelledPatterns(file: string): (word: string) => boolean {
  const entries = labelledWords(file).map((entry) => entry.replaceAll('*', '.*'));
  const anyOf = (patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`, 'i');
  const named = anyOf(entries.filter((entry) => !entry.startsWith('!')));
  const excepted = anyOf(entries.flatMap((entry) => (entry.startsWith('!') ? entry.slice(1) : [])));
  return (word) => named.test(word) && !excepted.test(word);
}
