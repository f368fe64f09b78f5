/** A word that another may be formed from. */
export interface Root {
  readonly word: string;
  /** The parts of speech that the root may be, as their letters in the table. */
  readonly parts: string;
  /** The parts of speech that the form may be. */
  readonly makes: string;
  /** Such as `plural of`. */
  readonly relation: string;
  /** How much less used such a form is than its root, in steps of a sense's weight. */
  readonly rarity: number;
}

/** A relation, its parts of speech, and the replacements that undo it, the likeliest first. */
type Form = [relation: string, parts: string, makes: string, ...undo: [RegExp, string][]];

/** Undoes an ending that starts with a vowel: HOPPED to HOP, HOPED to HOPE, TRIED to TRY. */
function vowelEnding(ending: string): [RegExp, string][] {
  const before = (stem: string): RegExp => new RegExp(`${stem}${ending}$`);
  return [
    [before('([^aeious])'), '$1e'],
    [before('([aeious])'), '$1'],
    [before('([aeious])'), '$1e'],
    [before(''), ''],
    [before('([^aeiou])\\1'), '$1'],
    [before('i'), 'y'],
    [before('i'), 'ey'],
    [before('ck'), 'c'],
  ];
}

const S_ENDING: [RegExp, string][] = [
  [/([^s])s$/, '$1'],
  [/([sxzoi]|[cs]h)es$/, '$1'],
  [/ies$/, 'y'],
  [/([sz])\1es$/, '$1'],
];

const INFLECTIONS: Form[] = [
  ['plural of', 'n', 'n', ...S_ENDING, [/men$/, 'man'], [/ves$/, 'f'], [/ves$/, 'fe']],
  ['present tense of', 'v', 'v', ...S_ENDING],
  ['past of', 'v', 'v', ...vowelEnding('ed')],
  ['present participle of', 'v', 'v', [/^(.)ying$/, '$1ie'], ...vowelEnding('ing')],
  ['comparative of', 'a', 'a', ...vowelEnding('er')],
  ['superlative of', 'a', 'a', ...vowelEnding('est')],
];

/** These often fit by chance, as EX does ICES, so any other reading comes first. */
const FOREIGN_PLURALS: Form[] = [
  [
    'plural of',
    'n',
    'n',
    [/(...)ae$/, '$1a'],
    [/(...)i$/, '$1us'],
    [/(...)a$/, '$1um'],
    [/(....)a$/, '$1on'],
    [/mata$/, 'ma'],
    [/([sx])es$/, '$1is'],
    [/ices$/, 'ex'],
    [/ices$/, 'ix'],
    [/eaux$/, 'eau'],
  ],
];

const DERIVATIONS: Form[] = [
  ['another spelling of', 'nvar', 'nvar', [/([iy])s(e|er|ation|able)$/, '$1z$2']],
  ['adverb from', 'a', 'r', [/ly$/, ''], [/ily$/, 'y'], [/ly$/, 'le'], [/ically$/, 'ic']],
  ['the state of being', 'a', 'n', [/ness$/, ''], [/iness$/, 'y']],
  ['doer of', 'v', 'n', ...vowelEnding('er')],
  ['-ABLE form of', 'v', 'a', ...vowelEnding('able')],
  ['without', 'n', 'a', [/less$/, '']],
  ['resembling', 'n', 'a', [/like$/, '']],
  ['somewhat like', 'an', 'a', ...vowelEnding('ish')],
  ['not', 'ar', 'ar', [/^(un|non)/, '']],
  ['the reverse of', 'v', 'v', [/^un/, '']],
  ['RE- (again) and', 'v', 'v', [/^re/, '']],
  ['PRE- (beforehand) and', 'v', 'v', [/^pre/, '']],
  ['MIS- (wrongly) and', 'v', 'v', [/^mis/, '']],
  ['OUT- (better than another) and', 'v', 'v', [/^out/, '']],
  ['OVER- (too much) and', 'v', 'v', [/^over/, '']],
  ['excessively', 'ar', 'ar', [/^over/, '']],
];

const RAREST = 12;
const RARITY: Record<string, number> = {
  'plural of': 0,
  'comparative of': 3,
  'past of': 1,
  'present tense of': 1,
  'present participle of': 3,
};

/** Shorter roots turn up by chance: REATA is not RE- and ATA. */
const MIN_DERIVED_ROOT = 4;

function rootsBy(forms: readonly Form[], word: string): Root[] {
  return forms.flatMap(([relation, parts, makes, ...undo]) =>
    undo
      .filter(([ending]) => ending.test(word))
      .map(([ending, replacement]) => ({
        word: word.replace(ending, replacement),
        parts,
        makes,
        relation,
        rarity: RARITY[relation] ?? 2,
      })),
  );
}

/** Such as `plural of CITY`. */
export function describeRoot({ relation, word }: Root): string {
  return `${relation} ${word.toUpperCase()}`;
}

/** What a lower-case word could be an inflection of, by its spelling alone. */
export function inflectionRoots(word: string): Root[] {
  const foreign = rootsBy(FOREIGN_PLURALS, word).map((root) => ({ ...root, rarity: RAREST }));
  return [...rootsBy(INFLECTIONS, word), ...foreign];
}

/** What a lower-case word could be derived from, by its spelling alone. */
export function derivationRoots(word: string): Root[] {
  return rootsBy(DERIVATIONS, word).filter((root) => root.word.length >= MIN_DERIVED_ROOT);
}
