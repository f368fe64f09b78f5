import type { Language, TileSet } from '@tilerack/scoring';
import { alphabetOf, tileSetOf } from './alphabet.js';
import { LexiconError } from './errors.js';
import type { Lexicon } from './lexicon.js';
import { parseTiles } from './query-text.js';
import { searchWords, type WordMatch } from './search.js';

/**
 * What a word's tiles are, and how often they are drawn.
 *
 * @category Probability
 */
export interface WordDraw {
  /** Its tiles in the tile set's order, as a search takes them: a space parts `C H` from `CH`. */
  readonly alphagram: string;
  /** How many draws of that many tiles from a full bag make the word, blanks included. */
  readonly combinations: number;
}

function choose(from: number, count: number): number {
  let ways = 1;
  for (let i = 0; i < count && ways > 0; i++) ways = (ways * (from - i)) / (i + 1);
  return ways;
}

/**
 * Counts draws a letter at a time. `ways[n]` is the number of draws of the letters so far that are
 * `n` tiles short, which blanks must then make up.
 */
function countDraws(sorted: readonly number[], { tiles, blanks }: TileSet): number {
  const ways = [1, ...Array<number>(Math.min(blanks, sorted.length)).fill(0)];
  for (let start = 0, needed; start < sorted.length; start += needed) {
    needed = sorted.lastIndexOf(sorted[start]!) + 1 - start;
    const { count } = tiles[sorted[start]! - 1]!;
    for (let short = ways.length - 1; short >= 0; short--) {
      let sum = 0;
      for (let lacking = Math.min(short, needed); lacking >= 0; lacking--) {
        sum += ways[short - lacking]! * choose(count, needed - lacking);
      }
      ways[short] = sum;
    }
  }
  return ways.reduce((sum, count, short) => sum + count * choose(blanks, short), 0);
}

function drawOf(sorted: readonly number[], tileSet: TileSet, alphabet: string[]): WordDraw {
  const faces = sorted.map((tile) => alphabet[tile - 1]!);
  const joinsNext = (face: string, at: number): boolean => {
    const joined = face + (faces[at + 1] ?? ' ')[0]!;
    return alphabet.some((other) => other.length > 1 && other.startsWith(joined));
  };
  return {
    alphagram: faces.map((face, at) => (joinsNext(face, at) ? `${face} ` : face)).join(''),
    combinations: countDraws(sorted, tileSet),
  };
}

/**
 * A word's alphagram and combinations. The word need not be in any list.
 *
 * @param tileSet - The bag, or a built-in language's. English by default.
 * @throws {@link LexiconError} if the word has something that is not a tile.
 * @category Probability
 * @example
 * ```ts
 * wordDraw('quiz'); // => { alphagram: 'IQUZ', combinations: 269 }
 * wordDraw('pizzazz').combinations; // => 0
 * ```
 */
export function wordDraw(word: string, tileSet?: TileSet | Language): WordDraw {
  const alphabet = alphabetOf(tileSet);
  const sorted = parseTiles(word, alphabet, 'word').sort((a, b) => a - b);
  return drawOf(sorted, tileSetOf(tileSet), alphabet);
}

/**
 * The matches of a search, the likeliest first, each with its {@link WordDraw}. Ties go by
 * alphagram, then word. Words of different lengths are compared by their share of all the draws of
 * their length.
 *
 * @param tileSet - The bag, or a built-in language's. English by default.
 * @throws {@link LexiconError} if a word has a tile that the set lacks.
 * @category Probability
 * @example
 * ```ts
 * const threes = searchWords(buildLexicon(['act', 'eat', 'tea', 'zax']), { length: 3 });
 * sortByProbability(threes).map(({ word }) => word); // => ['EAT', 'TEA', 'ACT', 'ZAX']
 * ```
 */
export function sortByProbability<Match extends Pick<WordMatch, 'tiles'>>(
  matches: readonly Match[],
  tileSet?: TileSet | Language,
): (Match & WordDraw)[] {
  const alphabet = alphabetOf(tileSet);
  const bag = tileSetOf(tileSet);
  const bagSize = bag.tiles.reduce((sum, { count }) => sum + count, bag.blanks);
  const numbers = new Map(alphabet.map((face, index) => [face, index + 1]));
  const numberOf = (face: string): number => {
    if (numbers.has(face)) return numbers.get(face)!;
    throw new LexiconError('wrong-tile-set', `The ${bag.name} tiles have no ${face}.`);
  };
  return matches
    .map((match) => {
      const tiles = match.tiles.map(numberOf);
      const sorted = [...tiles].sort((a, b) => a - b);
      const draw = drawOf(sorted, bag, alphabet);
      return {
        match: { ...match, ...draw },
        chance: draw.combinations && draw.combinations / choose(bagSize, tiles.length),
        tieBreak: String.fromCharCode(...sorted, 0, ...tiles),
      };
    })
    .sort((a, b) => b.chance - a.chance || (a.tieBreak < b.tieBreak ? -1 : 1))
    .map(({ match }) => match);
}

/**
 * Makes a function that gives a word's place, from 1, among the list's words of its length in the
 * order of {@link sortByProbability}, or `undefined` if the list lacks it. Each length is sorted
 * when it is first asked for.
 *
 * @param tileSet - The bag, or a built-in language's. English by default.
 * @category Probability
 * @example
 * ```ts
 * const rankOf = probabilityRanks(buildLexicon(['act', 'at', 'eat', 'zax']));
 * ['eat', 'zax', 'at', 'dog'].map(rankOf); // => [1, 3, 1, undefined]
 * ```
 */
export function probabilityRanks(
  lexicon: Lexicon,
  tileSet?: TileSet | Language,
): (word: string) => number | undefined {
  const ranks = new Map<string, number>();
  const lengths = new Set<number>();
  return (text) => {
    const word = lexicon.normalize(text) ?? '';
    if (!ranks.has(word) && lexicon.has(word)) {
      const { length } = parseTiles(word, lexicon.alphabet, 'word');
      const matches = lengths.has(length) ? [] : searchWords(lexicon, { length });
      lengths.add(length);
      sortByProbability(matches, tileSet).forEach((match, at) => ranks.set(match.word, at + 1));
    }
    return ranks.get(word);
  };
}
