import { formatGcg, formatSave } from '@tilerack/notation';
import { counted } from '../io/phrases.js';
import type { CommonOptions } from '../options/common.js';
import { isGcg, openGame, refuseProblems } from './open-game.js';

/** Turns a saved game into a GCG, or back. Standard output gets the format that the input is not. */
export async function convertGame(
  input: string,
  output: string,
  options: CommonOptions,
): Promise<{ data: string; summary: string }> {
  const opened = await openGame(input, options);
  refuseProblems(opened, input, 'Nothing was written.');
  const asGcg = output === '-' ? opened.format === 'save' : isGcg(output);
  return {
    data: asGcg ? formatGcg(opened.game) : formatSave(opened),
    summary: `a game of ${counted(opened.game.position.turns, 'turn')}`,
  };
}
