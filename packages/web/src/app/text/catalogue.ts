import { signal } from '@preact/signals';
import type { ReviewSentences } from './review-sentences.js';

/** The messages of the language that the app speaks. English has none here. */
export const translation = signal<{ readonly reviewSentences?: ReviewSentences }>({});

/** The code of the language that the app speaks, for `Intl`. */
export const locale = signal('en');

/** The English messages of each area that has been loaded. */
export const AREAS = new Map<string, object>();

/** Whether a message is a set of messages by name, such as the levels' names. */
export const isGroup = (message: unknown): message is Readonly<Record<string, unknown>> =>
  typeof message === 'object' && message !== null && !Array.isArray(message);

/**
 * An area's messages, in English where the translation lacks one. A component that reads one is
 * redrawn when the language changes.
 */
export function catalogue<Messages extends object>(area: string, english: Messages): Messages {
  AREAS.set(area, english);
  return new Proxy(english, {
    get(_, key) {
      const original: unknown = Reflect.get(english, key);
      const translated: unknown = Reflect.get(Reflect.get(translation.value, area) ?? {}, key);
      return isGroup(original) && isGroup(translated)
        ? { ...original, ...translated }
        : (translated ?? original);
    },
  });
}

/** "1 tile", "2 tiles": for the English messages. */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
