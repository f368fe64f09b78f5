import { catalogue, counted } from '../catalogue.js';

export const search = catalogue('search', {
  title: 'Find words',
  kind: 'What to find',
  kinds: { build: 'From tiles', anagram: 'Anagrams', pattern: 'Pattern', hooks: 'Hooks' },
  notes: {
    build: 'Words that use some or all of your tiles. Type\u00a0? for a blank.',
    anagram: 'Words that use every one of your tiles. Type\u00a0? for a blank.',
    pattern: 'A word to check, or a pattern: ? is any one letter, and * any run.',
    hooks: 'A word, with one more tile in front or behind.',
  },
  examples: { build: 'RETINA?', anagram: 'LISTEN', pattern: 'QU??', hooks: 'ATE' },
  letters: 'Letters',
  length: 'Length',
  anyLength: 'Any length',
  lengthOf: (tiles: number) => counted(tiles, 'letter'),
  found: (count: number, list: string) =>
    `${counted(count, 'word')} in ${list}. Tap one for its meaning.`,
  none: (list: string) => `No word in ${list} fits.`,
  searching: 'Looking…',
  showSlurs: (count: number) => `Also show ${counted(count, 'offensive word')}`,
  more: 'Show more',
  meaning: 'Meaning',
  before: 'Goes in front',
  after: 'Goes behind',
});
