import { rmSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { formatGcg, formatSave, type SaveDetails } from '@tilerack/notation';
import type { Game } from '@tilerack/scrabble-utils';
import type { Session } from '../ui/game/session.js';
import { isUserError, UserError } from '../files/errors.js';
import { isGcg, openGame } from './open-game.js';
import { holdsSomething, SaveFile } from './save-file.js';
import { makeSavesFolder, newSavePath, rememberSave } from './save-folder.js';
import type { SaveReport } from './save-report.js';

/** A game as the text of that file: a record for `.gcg`, and otherwise a save. */
export function formatGameFile(path: string, game: Game, details: SaveDetails): string {
  return isGcg(path)
    ? formatGcg(game)
    : formatSave({ ...details, game, saved: new Date().toISOString() });
}

async function adviceOn(path: string): Promise<string> {
  if (statSync(path).isDirectory()) return ', and is a folder. Name a file.';
  const game = await openGame(path, {}).then(
    (opened) => opened.game,
    () => undefined,
  );
  if (game && !game.isOver)
    return `. Go on with it (scrabble resume ${path}), or choose another name.`;
  return `${game ? ', and holds a finished game' : ''}. Remove it, or choose another name.`;
}

async function claimNew(path: string): Promise<SaveFile> {
  if (path === '-') throw new UserError('--save needs the name of a file.');
  const file = await SaveFile.claim(path);
  if (!holdsSomething(path)) return file;
  file.release();
  throw new UserError(`${path} already exists${await adviceOn(path)}`);
}

/**
 * Keeps a game on disk. It prints nothing and never stops the game: trouble goes to a listener,
 * and while the game's own file cannot be written, a spare in the user's folder is.
 */
export class Autosave {
  readonly game: Game;
  /** The file that holds the game as it now stands, if one does. */
  savedAt: string | undefined;
  readonly #details: SaveDetails;
  readonly #file: SaveFile;
  /** A GCG that is kept up to date too. It could not resume the game, so it is not the save. */
  readonly #record: SaveFile | undefined;
  #spare: SaveFile | undefined;
  #session: Session | undefined;
  /** The last report, unless all was well. */
  #trouble: SaveReport | undefined;
  #onTrouble: (report: SaveReport) => void = () => undefined;

  private constructor(game: Game, details: SaveDetails, file: SaveFile, record?: SaveFile) {
    this.game = game;
    this.#details = details;
    this.#file = file;
    this.#record = record;
  }

  /** For a game that has no save yet: at `--save`, which must be new, or in the user's folder. */
  static async begin(game: Game, details: SaveDetails, path?: string): Promise<Autosave> {
    const given = path === undefined ? undefined : await claimNew(path);
    const record = given && isGcg(given.path) ? given : undefined;
    makeSavesFolder();
    const file = given && !record ? given : await SaveFile.claim(newSavePath());
    rememberSave(file.path);
    return new Autosave(game, details, file, record);
  }

  /** For a game that was just read from its claimed file. */
  static async continue(
    game: Game,
    details: SaveDetails,
    file: SaveFile,
    recordFile?: string,
  ): Promise<Autosave> {
    const record = recordFile === undefined ? undefined : await SaveFile.claim(recordFile);
    for (const each of [file, record]) each?.adopt();
    rememberSave(file.path);
    const autosave = new Autosave(game, details, file, record);
    autosave.savedAt = file.path;
    return autosave;
  }

  /** What a save holds beside the game, as it now stands. */
  get details(): SaveDetails {
    const { turnMilliseconds, marks } = this.#session ?? {};
    return {
      ...this.#details,
      turnMilliseconds: turnMilliseconds || undefined,
      marks: marks?.length ? marks : undefined,
    };
  }

  /** Saves the game if it has no file yet, and after every change or announced hint. */
  follow(session: Session): void {
    this.#session = session;
    session.onChange(() => this.#save());
    session.onAnnouncement(({ type }) => type === 'hint' && this.#save());
    if (!this.savedAt) this.#save();
  }

  /** Hears when saving fails, and when it works again; not at every turn between. */
  onTrouble(listener: (report: SaveReport) => void): void {
    this.#onTrouble = listener;
  }

  /** Whether that file is one that is being kept up to date. */
  keeps(path: string): boolean {
    return path === this.savedAt || (path === this.#record?.path && !this.#trouble);
  }

  /** Saves the time spent on an unfinished turn, and lets other programs have the game. */
  close(): void {
    if (this.details.turnMilliseconds) this.#save();
    this.#file.release();
    this.#record?.release();
  }

  /** Returns once the game is on the disk, or the listener has been told that it is not. */
  #save(): void {
    const fault = this.#write(this.#file);
    if (fault) this.#saveSpare();
    else {
      this.savedAt = this.#file.path;
      this.#dropSpare();
    }
    const recordFault = this.#record && this.#write(this.#record);
    const report: SaveReport = { fault, recordFault, savedAt: this.savedAt };
    const trouble = fault || recordFault ? report : undefined;
    if (!isDeepStrictEqual(trouble, this.#trouble)) this.#onTrouble(report);
    this.#trouble = trouble;
  }

  #write(file: SaveFile): string | undefined {
    try {
      file.write(
        formatGameFile(file.path, this.game, { ...this.details, recordFile: this.#record?.path }),
      );
      return undefined;
    } catch (error) {
      if (!isUserError(error)) throw error;
      return error.message;
    }
  }

  #saveSpare(): void {
    makeSavesFolder();
    this.#spare ??= new SaveFile(newSavePath());
    this.savedAt = this.#write(this.#spare) ? undefined : this.#spare.path;
  }

  #dropSpare(): void {
    try {
      if (this.#spare) rmSync(this.#spare.path, { force: true });
      this.#spare = undefined;
    } catch {
      // An older copy that stays behind does no harm.
    }
  }
}
