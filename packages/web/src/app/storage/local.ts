// Small things that must be written at once, so that a reload at any moment finds them.

/** What was stored under a key, or nothing where storage is refused or holds something else. */
export function readLocal(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`tilerack.${key}`) ?? '');
  } catch {
    return undefined;
  }
}

/** Stores a value, or removes it for `undefined`, and says whether the browser let it. */
export function writeLocal(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(`tilerack.${key}`);
    else localStorage.setItem(`tilerack.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
