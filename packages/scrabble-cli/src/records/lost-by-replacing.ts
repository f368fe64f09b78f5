// Whether a file is only an earlier state of a game, so that writing the game there loses nothing.
import { isDeepStrictEqual } from 'node:util';
import { formatGcg, type SavedGame } from '@tilerack/notation';
import { isUserError } from '../io/errors.js';
import type { RuleOptions } from '../options/rules.js';
import { contentOf } from '../saves/save-file.js';
import { isGcg, type OpenedGame, openGame } from './open-game.js';

const LASTING_DETAILS = ['started', 'seats', 'wordsFile', 'recordFile', 'botSeconds'] as const;

/** A record ends on the racks as they stand, and the turns that follow show them again. */
function recordGoesOn(old: string, next: string): boolean {
  const lines = old.trimEnd().split('\n');
  const cut = lines.findLastIndex((line) => !/^#rack\d /.test(line)) + 1;
  const start = `${lines.slice(0, cut).join('\n')}\n`;
  const rest = next.slice(start.length);
  const isShownAgain = (line: string): boolean =>
    rest.includes(`${line}\n`) || rest.includes(`: ${line.split(' ')[1]} `);
  return next.startsWith(start) && lines.slice(cut).every(isShownAgain);
}

/** Likewise, the last racks in a save may come later in its sequel. */
function saveGoesOn(old: SavedGame, next: SavedGame): boolean {
  const { setup, events } = old.game;
  const cut = events.findLastIndex(({ type }) => type !== 'rack') + 1;
  const rest = next.game.events.slice(cut);
  return (
    LASTING_DETAILS.every((key) => old[key] === undefined || isAlike(old[key], next[key])) &&
    (old.marks?.length ?? 0) <= (next.marks?.length ?? 0) &&
    isAlike(setup, next.game.setup) &&
    isAlike(events.slice(0, cut), next.game.events.slice(0, cut)) &&
    events.slice(cut).every((rack) => rest.some((event) => isAlike(rack, event)))
  );
}

/** As they would be saved, where a field that is `undefined` is none. */
function isAlike(a: unknown, b: unknown): boolean {
  const saved = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  return isDeepStrictEqual(saved(a), saved(b));
}

function isEarlierState(path: string, old: OpenedGame, next: SavedGame): boolean {
  if (old.format === 'save') return !isGcg(path) && saveGoesOn(old, next);
  // Another program's record is compared as we would write it.
  const texts = [contentOf(path).toString(), formatGcg(old.game)];
  const record = formatGcg(next.game);
  return old.problems.length === 0 && texts.some((text) => recordGoesOn(text, record));
}

/** What a file holds that would be lost if this game were written over it, in a few words. */
export async function lostByReplacing(
  path: string,
  next: SavedGame,
  options: RuleOptions,
): Promise<string | undefined> {
  let old: OpenedGame;
  try {
    old = await openGame(path, options);
  } catch (error) {
    if (isUserError(error)) return 'something else';
    throw error;
  }
  if (isEarlierState(path, old, next)) return undefined;
  if (!isAlike(old.game.setup.players, next.game.setup.players)) return 'another game';
  return old.format === 'save' && old.started && !next.started
    ? 'a saved game, with settings that a GCG has no place for'
    : 'another game, or more of this one';
}
