import { expect, test } from 'vitest';
import { findExamples } from './examples/find.js';

const CORE_FUNCTIONS = {
  'board-utils': `createBoard displayBoard getVerticalAxis findWord availableSpace fitOnBoard
    getLargestSublist sameElements flattenList`,
  'dicts-utils': `countOccurrences flattenDict getWordScore isSubset subtractDicts
    createScrabbleDict isValidWord addDicts getMostValuableKey reverseDict`,
  'scrabble-utils': 'displayRack hasLetters refillRack computeScore placeTiles makeAMove',
  scoring: 'letterScore wordScore',
};

const examples = findExamples();

test.each(
  Object.entries(CORE_FUNCTIONS).flatMap(([folder, names]) =>
    names.split(/\s+/).map((name) => [folder, name]),
  ),
)('%s documents %s with three or more examples', (folder, name) => {
  const own = examples.filter(
    ({ file, subject, code }) =>
      file.startsWith(`packages/${folder}/`) && subject === name && code.includes(`${name}(`),
  );
  expect(own.length).toBeGreaterThanOrEqual(3);
});
