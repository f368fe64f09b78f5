import { signal } from '@preact/signals';

/** Messages by area. What a translation lacks is said in English. */
export type Translation = Readonly<Record<string, object | undefined>>;

/** Each language of the app's own text, by its code. Check each area with `satisfies typeof AREA`. */
export const TRANSLATIONS: Readonly<Record<string, () => Promise<Translation>>> = {
  en: async () => ({}),
};

const translation = signal<Translation>({});

/** The code of the language that the app speaks, for `Intl`. */
export const locale = signal('en');

/** Speaks the first of these languages that there is a translation for. */
export async function speak(wanted: readonly string[]): Promise<void> {
  const codes = wanted.map((tag) => tag.split('-')[0]!);
  const code = codes.find((each) => Object.hasOwn(TRANSLATIONS, each)) ?? 'en';
  translation.value = await TRANSLATIONS[code]!();
  document.documentElement.lang = locale.value = code;
}

/** An area's messages in English. A component that reads one is redrawn when the language changes. */
export function catalogue<Messages extends object>(area: string, english: Messages): Messages {
  return new Proxy(english, {
    get: (_, key) => Reflect.get(translation.value[area] ?? {}, key) ?? Reflect.get(english, key),
  });
}

/** "1 tile", "2 tiles": for the English messages. */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
