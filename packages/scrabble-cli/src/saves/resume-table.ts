import { resolve } from 'node:path';
import { formatGcg } from '@tilerack/notation';
import { Game } from '@tilerack/scrabble-utils';
import { UserError } from '../io/errors.js';
import { warn } from '../io/output.js';
import type { PlayOptions, Table } from '../table.js';
import { type OpenedGame, openGame, refuseProblems } from '../records/open-game.js';
import type { Words } from '../words/words.js';
import { Autosave } from './autosave.js';
import { contentOf, SaveFile } from './save-file.js';
import { listSaves } from './save-folder.js';
import { detailsOf, restoreSeats } from './saved-seats.js';
import { loadSavedWords, type SavedWordsOptions } from './saved-words.js';

/** The options of `scrabble resume`. */
export interface ResumeOptions extends PlayOptions, SavedWordsOptions {}

/** A game that is ready to go on, with the options to open its session with. */
export interface ResumedTable {
  readonly table: Table;
  readonly options: PlayOptions;
  readonly autosave: Autosave;
}

/** A damaged game may be the one that was meant, so an older one is not started in its place. */
export function latestUnfinished(): string {
  const latest = listSaves('unfinished', (message) => {
    throw new UserError(
      `${message}\nMove it away, or name another game: scrabble resume --list shows them.`,
    );
  }).next().value;
  if (latest) return latest.path;
  throw new UserError('There is no unfinished game to resume. Start one with: scrabble play');
}

function withWords({ game }: OpenedGame, { lexicon }: Words): Game {
  const { wordList } = game.setup;
  const keepsName =
    wordList && (wordList.fingerprint ?? lexicon.fingerprint) === lexicon.fingerprint;
  return new Game({
    ...game.setup,
    wordList: keepsName ? wordList : { name: lexicon.name, fingerprint: lexicon.fingerprint },
    events: game.events,
    words: lexicon,
  });
}

/** The GCG that was kept beside the game, unless somebody has since edited or moved it. */
function untouchedRecord({ game, recordFile }: OpenedGame): string | undefined {
  if (recordFile === undefined) return undefined;
  if (contentOf(recordFile).toString() === formatGcg(game)) return recordFile;
  warn(
    `${recordFile} has changed or gone, so it is no longer kept up to date. To write the record, save a copy whose name ends in .gcg.`,
  );
  return undefined;
}

async function reopen(file: SaveFile, path: string, given: ResumeOptions): Promise<ResumedTable> {
  const opened = await openGame(path, given);
  refuseProblems(opened, path, 'It cannot be resumed until that is put right.');
  if (opened.format === 'save' && (given.rules ?? given.seed) !== undefined) {
    warn('A saved game keeps its own rules and seed.');
  }
  const words = await loadSavedWords(opened, given);
  const { seats, leaves } = restoreSeats(opened, given.leaves);
  const { turnMilliseconds } = opened;
  const table = { game: withWords(opened, words), seats, words, turnMilliseconds };
  const options = { ...given, leaves, time: given.time ?? opened.botSeconds };
  const details = {
    ...detailsOf(table, options),
    ...(opened.started ? { started: opened.started } : {}),
  };
  const moves = given.save !== undefined && resolve(given.save) !== file.path;
  if (opened.format === 'gcg' || moves) {
    file.release();
    return { table, options, autosave: await Autosave.begin(table.game, details, given.save) };
  }
  const autosave = await Autosave.continue(table.game, details, file, untouchedRecord(opened));
  return { table, options, autosave };
}

/** Opens a game to go on with it. A GCG is left as it is, and its game gets a save of its own. */
export async function resumeTable(path: string, options: ResumeOptions): Promise<ResumedTable> {
  if (path === '-')
    throw new UserError('Name the file to resume: standard input is for the moves.');
  const file = await SaveFile.claim(path);
  try {
    return await reopen(file, path, options);
  } catch (error) {
    file.release();
    throw error;
  }
}
