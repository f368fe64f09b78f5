import { effect, signal } from '@preact/signals';
import { readLocal, writeLocal } from '../storage/local.js';
import { speak } from '../text/languages.js';

const DEFAULTS = {
  /** `auto`, `light` or `dark`. */
  theme: 'auto',
  /** A language's code, or empty for the browser's. */
  locale: '',
  coordinates: true,
  zoom: false,
  pause: true,
  // The choices for the last new game.
  name: '',
  level: 'casual',
  /** With friends: each a person's name, or `bot:LEVEL`. The first person is `name`. */
  seats: ['', ''],
  openRacks: false,
  /** The tiles' language, or empty for the browser's. */
  language: '',
  /** A built-in rule set's name, the key of the user's own, or empty for the site's default. */
  rules: '',
  /** Empty for the rules' own. */
  challenge: '',
  /** The key of the user's own list, `standard`, or empty for the site's default. */
  list: '',
  size: 15,
  /** Minutes each, or 0. */
  clock: 0,
  /** `everyday`, `all`, or empty to suit the opponent. */
  hintWords: '',
  obscenities: false,
  /** What each person is given, by their name in lower case. */
  helps: {} as Readonly<Record<string, unknown>>,
  /** The words that were allowed for always, by the name of their tile set. */
  houseWords: {} as Readonly<Record<string, unknown>>,
};

/** What the user has chosen, on this device. */
export type Settings = Readonly<typeof DEFAULTS>;

const kindOf = (value: unknown): string =>
  Array.isArray(value) ? [...new Set(value.map(kindOf)), 'list'].join() : typeof value;

/** A setting that is missing, or of the wrong kind, takes its default. */
function stored(): Settings {
  const found = Object(readLocal('settings')) as Record<string, unknown>;
  const entries = Object.entries(DEFAULTS).map(([name, value]) => [
    name,
    kindOf(found[name]) === kindOf(value) ? found[name] : value,
  ]);
  return Object.fromEntries(entries) as Settings;
}

export const settings = signal(stored());

/** Whether the browser refused the last change. */
export const settingsUnsaved = signal(false);

/** Changes some settings, in every tab. Those of a later version of the app are left as they are. */
export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  const all = { ...Object(readLocal('settings')), ...settings.value, version: 1 } as object;
  settingsUnsaved.value = !writeLocal('settings', all);
}

/** Makes the page follow the theme and the language from now on. */
export function applySettings(): Promise<void> {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const prefersDark = signal(dark.matches);
  dark.addEventListener('change', () => (prefersDark.value = dark.matches));
  addEventListener(
    'storage',
    ({ key }) => key === 'tilerack.settings' && (settings.value = stored()),
  );
  effect(() => {
    const { theme } = settings.value;
    const isDark = theme === 'dark' || (theme !== 'light' && prefersDark.value);
    const root = document.documentElement;
    root.dataset.theme = isDark ? 'dark' : 'light';
    const colour = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
  });
  const languages = signal(navigator.languages);
  addEventListener('languagechange', () => (languages.value = navigator.languages));
  let spoken = Promise.resolve();
  effect(() => {
    // A translation that cannot be downloaded leaves the app in the language that it has.
    spoken = speak([settings.value.locale, ...languages.value]).catch(() => undefined);
  });
  return spoken;
}
