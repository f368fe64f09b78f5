import { findSenses, PARTS_OF_SPEECH } from './meaning-table.js';
import type { Sense } from './meaning-table.js';
import { derivationRoots, inflectionRoots } from './word-forms.js';
import type { Root } from './word-forms.js';

const SENSES_SHOWN = 2;
/** Longer than any English word. */
const WORD = /^[a-z]{2,50}$/;

function describeSense(table: string, { kind, text }: Sense): string {
  if (kind === 'x') return text;
  if (kind !== '=') return `(${PARTS_OF_SPEECH[kind]}) ${text}`;
  const root = text.slice(text.lastIndexOf(' ') + 1).toLowerCase();
  const part = text.startsWith('plural') ? 'n' : 'v';
  const meaning = findSenses(table, root).find((sense) => sense.kind === part);
  return meaning ? `${text}: ${meaning.text}` : text;
}

/** The meaning by way of the first root that the table has, in a part of speech that fits. */
function describeRoots(table: string, roots: readonly Root[]): string | undefined {
  for (const { word, parts, relation } of roots) {
    const sense = findSenses(table, word).find(({ kind }) => parts.includes(kind));
    if (sense) return `${relation} ${word.toUpperCase()}: ${sense.text}`;
  }
  return undefined;
}

/** Such as REWASHED: an inflection of a word that is itself only known by its root. */
function describeInflectedDerivation(table: string, word: string): string | undefined {
  for (const root of inflectionRoots(word)) {
    const roots = derivationRoots(root.word).filter(({ makes }) => makes.includes(root.parts));
    const meaning = describeRoots(table, roots);
    if (meaning) return `${root.relation} ${root.word.toUpperCase()}, ${meaning}`;
  }
  return undefined;
}

/** A word's meaning from a table: its own senses, or failing those its root's. */
function define(table: string, text: string): string | undefined {
  const word = text.trim().toLowerCase();
  if (!WORD.test(word)) return undefined;
  const senses = findSenses(table, word).slice(0, SENSES_SHOWN);
  if (senses.length > 0) return senses.map((sense) => describeSense(table, sense)).join('. ');
  const inflected = describeRoots(table, inflectionRoots(word));
  if (inflected) return inflected;
  const derived =
    describeRoots(table, derivationRoots(word)) ?? describeInflectedDerivation(table, word);
  return derived && `probably ${derived}`;
}

/**
 * Short meanings of English words.
 *
 * @category Meanings
 */
export interface Meanings {
  /**
   * One line about a word in any case, or `undefined` if none is known. It does not judge the word:
   * a regular inflection of a known word gets an answer even where the list lacks it.
   */
  define(word: string): string | undefined;
}

export function meaningsIn(table: string): Meanings {
  return { define: (word) => define(table, word) };
}
