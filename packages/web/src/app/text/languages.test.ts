import { afterEach, expect, test } from 'vitest';
import { AREAS, catalogue, isGroup, translation } from './catalogue.js';
import { TRANSLATIONS } from './languages.js';

import.meta.glob('./en/*.ts', { eager: true });
const english = Object.fromEntries(AREAS);

/** The names of the messages that a translation lacks, or of its lists that are of another length. */
function missing(original: unknown, translated: unknown, name = ''): string[] {
  if (isGroup(original)) {
    return Object.entries(original).flatMap(([key, message]) =>
      missing(message, Object(translated)[key], name ? `${name}.${key}` : key),
    );
  }
  const isShort = Array.isArray(original) && original.length !== Object(translated).length;
  return translated === undefined || isShort ? [name] : [];
}

afterEach(() => void (translation.value = {}));

test('no translation lacks a message', async () => {
  expect(missing(english, {})).toContain('common.levels.casual');
  for (const [code, load] of Object.entries(TRANSLATIONS)) {
    if (code !== 'en') expect.soft(missing(english, await load()), code).toEqual([]);
  }
});

test('a message that a translation lacks is said in English, within a group too', () => {
  const text = catalogue('common', { home: 'Home', close: 'Close', levels: { a: 'A', b: 'B' } });
  translation.value = { common: { home: 'Accueil', levels: { b: 'Bé' } } };
  expect({ ...text }).toEqual({ home: 'Accueil', close: 'Close', levels: { a: 'A', b: 'Bé' } });
});
