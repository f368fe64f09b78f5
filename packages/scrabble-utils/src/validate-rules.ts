import { ValueError } from '@tilerack/board-utils';
import {
  isBlank,
  isBlocked,
  isLayoutSymbol,
  type Layout,
  letterOf,
  type TileSet,
} from '@tilerack/scoring';
import type { RuleSet } from './rule-set.js';

/** The largest rule set that the referee takes. */
export const RULE_LIMITS = {
  /** Squares along either side of the board. */
  boardSide: 50,
  /** Tiles on a rack. */
  rackSize: 15,
  /** Kinds of lettered tile. */
  tileKinds: 255,
  /** Characters on one tile. */
  tileLength: 4,
  /** Copies of one tile. */
  tileCount: 1000,
  /** Points for one tile, or for a bingo. */
  points: 1000,
  /** Players at the table. */
  players: 4,
} as const;

function checkRange(what: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new ValueError(`${what} must be a whole number from ${least} to ${most}, not ${value}.`);
  }
}

function validateLayout(layout: Layout): void {
  const width = layout.rows[0]?.length ?? 0;
  checkRange('The number of rows', layout.rows.length, 1, RULE_LIMITS.boardSide);
  checkRange('The number of columns', width, 1, RULE_LIMITS.boardSide);
  layout.rows.forEach((row, index) => {
    const stranger = [...row].find((symbol) => !isLayoutSymbol(symbol));
    if (stranger !== undefined) {
      throw new ValueError(`Row ${index + 1} has ${JSON.stringify(stranger)}, which is no square.`);
    }
    if (row.length !== width) {
      throw new ValueError(`Row ${index + 1} has ${row.length} squares, and row 1 has ${width}.`);
    }
  });
  checkRange("The start square's row", layout.start.row, 0, layout.rows.length - 1);
  checkRange("The start square's column", layout.start.col, 0, width - 1);
  if (isBlocked(layout, layout.start)) throw new ValueError('The start square is blocked.');
}

function validateTileSet({ tiles, blanks }: TileSet): void {
  checkRange('The number of kinds of tile', tiles.length, 1, RULE_LIMITS.tileKinds);
  checkRange('The number of blanks', blanks, 0, RULE_LIMITS.tileCount);
  const seen = new Set<string>();
  for (const { tile, count, value } of tiles) {
    const name = JSON.stringify(tile);
    const blankForm = tile.toLowerCase();
    if (!/^\p{L}[\p{L}\p{M}·'’]*$/u.test(tile) || [...tile].length > RULE_LIMITS.tileLength) {
      throw new ValueError(`The tile ${name} must be 1 to ${RULE_LIMITS.tileLength} letters.`);
    }
    if (!isBlank(blankForm) || letterOf(blankForm) !== tile) {
      throw new ValueError(`The tile ${name} must be in upper case: lower case marks a blank.`);
    }
    if (seen.has(tile)) throw new ValueError(`The tile ${name} is listed twice.`);
    seen.add(tile);
    checkRange(`The count of ${name}`, count, 0, RULE_LIMITS.tileCount);
    checkRange(`The value of ${name}`, value, 0, RULE_LIMITS.points);
  }
}

/**
 * Checks that a rule set makes sense and lies within {@link RULE_LIMITS}.
 *
 * @throws `ValueError`, naming the first fault.
 * @example
 * ```ts
 * validateRules({ ...CLASSIC_RULES, rackSize: 0 }); // throws ValueError
 * ```
 */
export function validateRules(rules: RuleSet): void {
  if (typeof rules !== 'object') {
    throw new ValueError(
      `The rules must be a rule set, such as TOURNAMENT_RULES, not ${JSON.stringify(rules)}.`,
    );
  }
  validateLayout(rules.layout);
  validateTileSet(rules.tileSet);
  checkRange('The rack size', rules.rackSize, 2, RULE_LIMITS.rackSize);
  checkRange('The bingo bonus', rules.bingoBonus, 0, RULE_LIMITS.points);
  checkRange('The most players', rules.maxPlayers, 2, RULE_LIMITS.players);
  checkRange('The exchange limit', rules.exchangeLimit, 1, RULE_LIMITS.tileCount);
}
