// Spelling alone makes PETER the comparative of PET. The whole list shows that it is not: PET
// would double its T, and there is no PETEST. Readings that fail such tests are noted in the table.
import type { Sense } from '../src/meaning-table.js';
import { derivationRoots, describeRoot, inflectionRoots } from '../src/word-forms.js';
import type { Root } from '../src/word-forms.js';

interface Facts {
  readonly isWord: (word: string) => boolean;
  readonly entries: ReadonlyMap<string, readonly Sense[]>;
  /** What each irregular form is, such as `past of GO`. */
  readonly irregular: readonly string[];
}

/** One syllable that ends in one vowel and one consonant, which is doubled before a vowel. */
const DOUBLES = /^(qu|[^aeiou])*[aeiou][^aeiouwxy]$/;
const VOWEL_ENDING = /(ed|ing|er|est|able|ish)$/;

/** Makes a function that gives the wrong readings of a word, among those that the table would offer. */
export function falseReadings({ isWord, entries, irregular }: Facts): (word: string) => string[] {
  const irregularPasts = new Set(irregular.filter((text) => text.startsWith('past')));
  const isVerb = (word: string): boolean =>
    entries.get(word)?.some(({ kind }) => kind === 'v') ?? false;

  function isSpeltRight(word: string, { word: root }: Root): boolean {
    const ending = VOWEL_ENDING.exec(word)?.[0];
    if (!ending || !word.startsWith(root.slice(0, 1)) || word.endsWith(root)) return true;
    const stem = word.slice(0, -ending.length);
    // Neither BED nor THING has a stem.
    if (!/[aeiouy]/.test(stem) || root.length < 2) return /^.ying$|^.ied$/.test(word);
    return !(stem === root && DOUBLES.test(root));
  }

  function fitsTheList(word: string, root: Root): boolean {
    const has = (ending: RegExp, other: string): boolean => isWord(word.replace(ending, other));
    const takesS = isWord(`${word}s`);
    switch (root.relation) {
      case 'comparative of':
        // STRANGER and COOLER are nouns in their own right.
        return has(/er$/, 'est') && !(takesS && entries.has(word));
      case 'superlative of':
        return has(/est$/, 'er') && !takesS;
      case 'past of':
        // SEED is not from SEE, nor SINGED from SING, though BURNED is from BURN.
        if (takesS && entries.has(word)) return false;
        return !(irregularPasts.has(describeRoot(root)) && isVerb(`${root.word}e`));
      case 'plural of':
      case 'present tense of':
        if (!word.endsWith('s')) return !takesS;
        if (/[^aeiou]ies$/.test(word) && root.word.endsWith('i') && has(/ies$/, 'y')) return false;
        // PIES is from PIE, and not from PI.
        if (word === `${root.word}es` && entries.has(`${root.word}e`) && /[aeiou]$/.test(root.word))
          return false;
        // LENS has LENSES, and so is no plural; but TENSES is from TENSE.
        return !(entries.has(word) && isWord(`${word}es`) && !isWord(`${word}e`) && !takesS);
      case 'doer of':
        return takesS;
      default:
        return true;
    }
  }

  return (word) => {
    const inflections = inflectionRoots(word);
    const isKnown = (root: Root): boolean =>
      entries.get(root.word)?.some(({ kind }) => root.parts.includes(kind)) ?? false;
    const isGuessed = !entries.has(word) && !inflections.some(isKnown);
    const leadsOn = (root: Root): boolean => isGuessed && derivationRoots(root.word).some(isKnown);
    const offered = [
      ...inflections.filter((root) => isKnown(root) || leadsOn(root)),
      ...(entries.has(word) ? [] : derivationRoots(word).filter(isKnown)),
    ];
    const isRight = (root: Root): boolean =>
      isWord(root.word) && isSpeltRight(word, root) && fitsTheList(word, root);
    return [...new Set(offered.filter((root) => !isRight(root)).map(describeRoot))];
  };
}
