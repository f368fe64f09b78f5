import { type Cgp, formatCgp } from '@tilerack/notation';
import { createPlainLayout, ENGLISH_TILES, STANDARD_LAYOUT } from '@tilerack/scoring';
import {
  CLASSIC_RULES,
  MULTIPLIERS_RULES,
  RULE_LIMITS,
  type RuleSet,
  SIMPLE_RULES,
} from '@tilerack/scrabble-utils';

/** The built-in rules that are played on the board that a CGP's `bdn` names, if any are. */
export function rulesOfBoard(bdn: string): RuleSet | undefined {
  const name = bdn.toLowerCase();
  if (name === STANDARD_LAYOUT.name || name === 'crosswordgame') return CLASSIC_RULES;
  if (name === MULTIPLIERS_RULES.layout.name) return MULTIPLIERS_RULES;
  const [, rows, cols] = /^plain([1-9]\d*)x([1-9]\d*)$/.exec(name)?.map(Number) ?? [];
  if (!rows || !cols || Math.max(rows, cols) > RULE_LIMITS.boardSide) return undefined;
  return { ...SIMPLE_RULES, layout: createPlainLayout(rows, cols) };
}

/** A CGP's text, naming the tiles and the board unless they are the usual ones. */
export function describeCgp(cgp: Cgp, { layout, tileSet }: RuleSet): string {
  const operations = {
    ...(tileSet.name === ENGLISH_TILES.name ? {} : { ld: tileSet.name }),
    ...(layout.name === STANDARD_LAYOUT.name ? {} : { bdn: layout.name }),
  };
  return formatCgp({ ...cgp, operations });
}
