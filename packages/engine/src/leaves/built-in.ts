import type { RuleSet } from '@tilerack/scrabble-utils';
import type { Leaves } from './leaves.js';
import { standInLeaves } from './stand-in.js';

export function builtInLeaves(rules: RuleSet): Leaves {
  return standInLeaves(rules);
}
