import { ValueError } from '@tilerack/board-utils';
import type { RuleSet } from '@tilerack/scrabble-utils';

/** The parts of the rules that an engine is built on, by what a message calls them. */
const PARTS: Readonly<Record<string, (rules: RuleSet) => unknown>> = {
  board: ({ layout: { rows, start } }) => [rows, start.row, start.col],
  tiles: ({ tileSet }) => tileSet.tiles.map(({ tile, value }) => [tile, value]),
  'rack size': ({ rackSize }) => rackSize,
  scoring: ({ premiums, bingoBonus }) => [premiums, bingoBonus],
};

/** Throws unless an engine with its own rules can play by the given ones. */
export function checkSameRules(own: RuleSet, given: RuleSet): void {
  for (const [name, part] of Object.entries(PARTS)) {
    if (JSON.stringify(part(own)) === JSON.stringify(part(given))) continue;
    throw new ValueError(
      `The engine has the ${own.name} rules and the position the ${given.name} rules, ` +
        `which differ in their ${name}. Give both the same rules.`,
    );
  }
}
