// A game begun with `--save x.gcg` has two files, and its players know only the GCG's name.
import { isDeepStrictEqual } from 'node:util';
import { FILE_LIMITS, formatGcg, parseGcg, parseSave, type SavedGame } from '@tilerack/notation';
import { warn } from '../terminal/output.js';
import { isSameFile } from '../files/same-file.js';
import { contentOf } from './save-file.js';
import { orNothing, saveTexts } from './save-paths.js';

/** Whether the GCG that was kept beside a game is still as the game left it. */
export function isRecordUntouched({ game, recordFile }: SavedGame): boolean {
  return recordFile !== undefined && contentOf(recordFile).toString() === formatGcg(game);
}

/** Whether a save names that GCG as its record. It reads the text, as replaying every save is slow. */
function namesRecord(saveText: string, record: string): boolean {
  const quoted = /"recordFile": *("(?:[^"\\]|\\.)*")/.exec(saveText)?.[1];
  const named = quoted && orNothing(() => JSON.parse(quoted) as string);
  return named !== undefined && isSameFile(named, record);
}

/** Whether the GCG is still this game's, though edited, and not another game under the same name. */
function hasSamePlayers({ game }: SavedGame, record: string): boolean {
  const found = orNothing(() => parseGcg(contentOf(record).toString()).game.setup.players);
  return found === undefined || isDeepStrictEqual(found, game.setup.players);
}

/**
 * The save that keeps this file as its record. An edited record is somebody's work, and is what they
 * asked for, so then the save is only mentioned.
 */
export function ownerOfRecord(record: string): string | undefined {
  let remark: string | undefined;
  for (const { path, text } of saveTexts('all', FILE_LIMITS.save)) {
    if (!namesRecord(text, record)) continue;
    const save = orNothing(() => parseSave(text));
    if (save && isRecordUntouched(save)) return path;
    const instead = 'so it is opened by itself, as a game on a real board';
    if (!save) remark ??= `${record} has a save that cannot be read (${path}), ${instead}.`;
    else if (hasSamePlayers(save, record)) {
      remark ??= `${record} no longer matches its save, ${instead}. For the game as it was saved: scrabble resume ${path}`;
    }
  }
  if (remark) warn(remark);
  return undefined;
}
