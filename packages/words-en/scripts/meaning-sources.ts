import { labelledLines } from '@tilerack/words-kit/build';
import type { Sense } from '../src/meaning-table.js';
import { inflectionRoots } from '../src/word-forms.js';
import { createAdultTest } from './adult-senses.js';
import { falseReadings } from './false-readings.js';
import { readWordNet } from './wordnet.js';

/** Prefixes under which a verb keeps its irregular forms, as in OUTRAN and MISLAID. */
const VERB_PREFIXES = [
  'be',
  'for',
  'fore',
  'in',
  'inter',
  'mis',
  'out',
  'over',
  'par',
  'pre',
  're',
  'un',
  'under',
  'up',
  'way',
  'with',
];

function irregularForms(isWord: (word: string) => boolean): [string, Sense][] {
  return labelledLines('irregular-forms.txt').flatMap((line) => {
    const [relation = '', list = ''] = line.split(': ');
    const prefixes = relation.startsWith('past') ? ['', ...VERB_PREFIXES] : [''];
    return list.split(', ').flatMap((group) => {
      const [root, ...forms] = group.split(' ');
      return prefixes
        .filter((prefix) => isWord(prefix + root))
        .flatMap((prefix) =>
          forms.map((form): [string, Sense] => [
            prefix + form,
            { kind: '=', weight: 0, text: `${relation} ${(prefix + root).toUpperCase()}` },
          ]),
        );
    });
  });
}

/** Above any of WordNet's, so that a labelled sense comes first, and is its inflections' too. */
const LABELLED_WEIGHT = 9;

/** Puts each labelled meaning in place of WordNet's, and gives the words that have one. */
function addLabelled(
  entries: Map<string, Sense[]>,
  isAdult: (text: string) => boolean,
): Set<string> {
  const labelled = new Set<string>();
  for (const line of [
    ...labelledLines('short-meanings.txt'),
    ...labelledLines('everyday-meanings.txt'),
  ]) {
    const [, word = '', kind, text = ''] = /^(\S+) (\S) (.+)$/.exec(line)!;
    const sense = {
      kind: kind as Sense['kind'],
      text,
      weight: LABELLED_WEIGHT,
      isAdult: isAdult(text),
    };
    const before = entries.get(word) ?? [];
    const ours = labelled.has(word)
      ? before.filter(({ weight }) => weight === LABELLED_WEIGHT)
      : [];
    // WordNet's other parts of speech stay, except for two letters, where they are symbols.
    const stays = (other: Sense): boolean =>
      other.isAdult || (word.length > 2 && other.kind !== kind && kind !== 'x');
    const theirs = before.filter((other) => !ours.includes(other) && stays(other));
    const below = theirs.map((other) => ({
      ...other,
      weight: Math.min(other.weight, LABELLED_WEIGHT - 1),
    }));
    entries.set(word, [...ours, sense, ...below]);
    labelled.add(word);
  }
  return labelled;
}

/** The words of the list, and which of them are offensive. */
interface ListedWords {
  readonly words: ReadonlySet<string>;
  readonly isSlur: (word: string) => boolean;
  readonly isObscene: (word: string) => boolean;
}

/** The table: WordNet's senses and ours, irregular forms, warnings, and the readings to refuse. */
export function listMeanings({ words, isSlur, isObscene }: ListedWords): Map<string, Sense[]> {
  const isWord = (word: string): boolean => words.has(word);
  const isAdult = createAdultTest((word) => isWord(word) && (isSlur(word) || isObscene(word)));
  const entries = readWordNet({ isWord, isAdult });
  const labelled = addLabelled(entries, isAdult);
  const add = (word: string, ...senses: Sense[]): unknown =>
    entries.set(word, [...(entries.get(word) ?? []), ...senses]);

  const irregular = irregularForms(isWord).filter(([form]) => isWord(form));
  for (const [form, sense] of irregular) {
    const root = sense.text.split(' ').at(-1)!.toLowerCase();
    const part = sense.text.startsWith('plural') ? 'n' : 'v';
    const weight = entries.get(root)?.find(({ kind }) => kind === part)?.weight ?? 0;
    // Before a sense of the same weight: as an adjective, FORGOTTEN only repeats the verb.
    entries.set(form, [
      { ...sense, weight: Math.max(weight - 1, 0) },
      ...(entries.get(form) ?? []),
    ]);
  }

  const facts = {
    isWord,
    entries: new Map(entries),
    irregular: irregular.map(([, { text }]) => text),
  };
  const findFalse = falseReadings(facts);
  for (const word of words) {
    const wrong = findFalse(word);
    if (wrong.length > 0)
      add(word, ...wrong.map((text): Sense => ({ kind: '-', weight: 0, text })));
    // An obscenity keeps an innocent sense, as ASS does, only where one is labelled.
    const isExcused = (): boolean =>
      [word, ...inflectionRoots(word).map((root) => root.word)].some(
        (each) => labelled.has(each) && isObscene(each),
      );
    if (isSlur(word)) add(word, { kind: '!', weight: 0, text: 'a vulgar and insulting word' });
    else if (isObscene(word) && !isExcused())
      add(word, { kind: '!', weight: 0, text: 'a vulgar word' });
  }
  return entries;
}
