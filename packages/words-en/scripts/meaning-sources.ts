import { labelledLines } from '@tilerack/words-kit/build';
import type { Sense } from '../src/meaning-table.js';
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
            { kind: '=', text: `${relation} ${(prefix + root).toUpperCase()}` },
          ]),
        );
    });
  });
}

/** The senses of each word: ours where we have any, else WordNet's, after any irregular form. */
export function listMeanings(isWord: (word: string) => boolean): Map<string, Sense[]> {
  const entries = readWordNet(isWord);
  for (const line of labelledLines('short-meanings.txt')) {
    const [, word = '', kind, text = ''] = /^(\S+) (\S) (.+)$/.exec(line)!;
    // WordNet's other parts of speech stay, except for two letters, where they are symbols.
    const kept = word.length > 2 ? (entries.get(word) ?? []) : [];
    entries.set(word, [
      { kind: kind as Sense['kind'], text },
      ...kept.filter((sense) => sense.kind !== kind && kind !== 'x'),
    ]);
  }
  for (const [form, sense] of irregularForms(isWord)) {
    // As an adjective, a form such as FORGOTTEN only repeats the verb.
    const senses = entries.get(form) ?? [];
    if (isWord(form))
      entries.set(form, senses.toSpliced(senses[0]?.kind === 'a' ? 0 : 1, 0, sense));
  }
  return entries;
}
