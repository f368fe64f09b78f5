/*
 * Lists the words of a Hunspell dictionary. Only affixes of plain letters are applied, so elisions,
 * hyphens and compounds never arise; a spell checker's own expander would make millions of those.
 */

/** A dictionary entry. */
export interface Stem {
  readonly word: string;
  readonly flags: readonly string[];
}

/** An entry and all its forms. */
export interface Family {
  readonly stem: string;
  readonly forms: readonly string[];
}

/** What to take from a dictionary. */
export interface HunspellFilter {
  readonly takesStem: (stem: Stem) => boolean;
  readonly takesAffix?: (flag: string) => boolean;
}

interface Affix {
  readonly isPrefix: boolean;
  /** Whether it may be on a word together with an affix at the other end. */
  readonly combines: boolean;
  readonly strip: string;
  readonly add: string;
  readonly condition: RegExp;
  /** Flags that the affixed word gains. */
  readonly flags: readonly string[];
}

const LETTERS = /^\p{L}*$/u;

function setting(aff: string, name: string): string {
  return new RegExp(`^${name} (\\S+)`, 'm').exec(aff)?.[1] ?? '';
}

function flagSplitter(aff: string): (flags?: string) => string[] {
  const flag = setting(aff, 'FLAG') === 'long' ? /../gu : /./gu;
  return (flags = '') => flags.match(flag) ?? [];
}

/** The entries of a `.dic` file that are plain letters. */
export function parseStems(aff: string, dic: string): Stem[] {
  const splitFlags = flagSplitter(aff);
  const entries = dic.matchAll(/^(\p{L}+)(?:\/(\S*))?\r?$/gmu);
  return Array.from(entries, ([, word = '', flags]) => ({ word, flags: splitFlags(flags) }));
}

function parseAffixes(aff: string, takesAffix: HunspellFilter['takesAffix']): Map<string, Affix[]> {
  const splitFlags = flagSplitter(aff);
  const affixes = new Map<string, Affix[]>();
  let combines = false;
  for (const [line] of aff.matchAll(/^[PS]FX .*/gm)) {
    const [kind, flag = '', strip = '', addition = '', condition = '.'] = line.trim().split(/\s+/);
    if (!affixes.has(flag)) {
      // The first line of a flag is its heading.
      affixes.set(flag, []);
      combines = strip === 'Y';
      continue;
    }
    const [add = '', flags] = addition.replace(/^0/, '').split('/');
    if (!LETTERS.test(add) || takesAffix?.(flag) === false) continue;
    const isPrefix = kind === 'PFX';
    // A hyphen in Hunspell's brackets is itself, never a range.
    const pattern = condition.replaceAll('-', '\\-');
    affixes.get(flag)!.push({
      isPrefix,
      combines,
      strip: strip.replace(/^0$/, ''),
      add,
      condition: new RegExp(isPrefix ? `^${pattern}` : `${pattern}$`),
      flags: splitFlags(flags),
    });
  }
  return affixes;
}

function attach({ isPrefix, strip, add, condition }: Affix, word: string): string | undefined {
  if (!(isPrefix ? word.startsWith(strip) : word.endsWith(strip))) return undefined;
  if (!condition.test(word)) return undefined;
  return isPrefix
    ? add + word.slice(strip.length)
    : word.slice(0, word.length - strip.length) + add;
}

/** Each accepted entry of a `.dic` file, with the forms that its `.aff` file gives it. */
export function expandHunspell(aff: string, dic: string, filter: HunspellFilter): Family[] {
  const affixes = parseAffixes(aff, filter.takesAffix);
  const [needsAffix, inCompounds, forbids] = ['NEEDAFFIX', 'ONLYINCOMPOUND', 'FORBIDDENWORD'].map(
    (name) => setting(aff, name),
  );
  const standsAlone = (flags: readonly string[]): boolean =>
    !flags.some((flag) => flag === needsAffix || flag === inCompounds);

  const expand = (word: string, flags: readonly string[], forms: Set<string>, depth = 0): void => {
    if (standsAlone(flags)) forms.add(word);
    if (depth === 2 || flags.includes(inCompounds!)) return;
    const combining = flags.filter((flag) => affixes.get(flag)?.[0]?.combines);
    const suffixFlags = combining.filter((flag) => !affixes.get(flag)![0]!.isPrefix);
    for (const flag of flags) {
      for (const affix of affixes.get(flag) ?? []) {
        const form = attach(affix, word);
        if (form === undefined) continue;
        if (affix.isPrefix && affix.combines)
          expand(form, [...affix.flags, ...suffixFlags], forms, depth);
        else expand(form, affix.flags, forms, depth + 1);
      }
    }
  };

  const stems = parseStems(aff, dic);
  const forbidden = new Set(
    stems.filter(({ flags }) => flags.includes(forbids!)).map(({ word }) => word),
  );
  return stems
    .filter((stem) => !stem.flags.includes(forbids!) && filter.takesStem(stem))
    .map(({ word, flags }) => {
      const forms = new Set<string>();
      expand(word, flags, forms);
      return { stem: word, forms: [...forms].filter((form) => !forbidden.has(form)) };
    });
}
