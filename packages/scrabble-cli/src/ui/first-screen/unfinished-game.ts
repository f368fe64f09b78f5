import { describeSave } from '../../saves/describe-save.js';
import type { ListedSave } from '../../saves/save-folder.js';
import { saveTexts } from '../../saves/save-paths.js';

/** A longer save is still found, when the game is opened. */
const LONGEST_GLANCE = 2 ** 20;

/** The latest unfinished game. A glance finds it at once; opening it loads the referee. */
export class UnfinishedGame {
  exists = !saveTexts('unfinished', LONGEST_GLANCE).next().done;
  about = '';
  /** Why a later save was passed over, if one was. */
  damage: string | undefined;
  #opening: Promise<ListedSave | undefined> | undefined;

  open(): Promise<ListedSave | undefined> {
    return (this.#opening ??= import('../../saves/save-folder.js').then(({ listSaves }) => {
      const save = listSaves('unfinished', (message) => (this.damage ??= message)).next().value;
      this.exists = save !== undefined;
      this.about = save ? `${describeSave(save)}.` : '';
      return save;
    }));
  }
}
