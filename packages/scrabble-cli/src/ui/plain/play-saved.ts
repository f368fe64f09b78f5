import type { Session } from '../game/session.js';
import { UserError } from '../../files/errors.js';
import { print, warn } from '../../terminal/output.js';
import { offerReview } from '../review/offer-review.js';
import type { Autosave } from '../../saves/autosave.js';
import { saveCopy } from '../../saves/save-copy.js';
import { describeSaveReport } from '../../saves/save-report.js';
import { playPlain, type PromptExtras } from './play-plain.js';
import type { PromptCommand } from './prompt-commands.js';

function savingCommands(autosave: Autosave): PromptCommand[] {
  const save = async (_: Session, file: string): Promise<void> => {
    if (file === '' && !autosave.savedAt)
      throw new UserError('Name the file, as in: save game.json.');
    print(
      file === ''
        ? `Every turn is saved in ${autosave.savedAt}.`
        : `Saved ${await saveCopy(autosave, file)}.`,
    );
  };
  const note = (session: Session, text: string): void => {
    if (text === '') throw new UserError('Type the note after it, as in: note missed QUIZ.');
    session.edit((game) => game.apply({ type: 'note', text }));
  };
  return [
    { usage: 'save FILE', does: 'write a copy of the game; a GCG if it ends in .gcg', run: save },
    { usage: 'note TEXT', does: "add a remark to the game's record", run: note },
  ];
}

/** Plays in plain text, with each change on the disk before it is shown. */
export async function playSaved(
  session: Session,
  autosave: Autosave,
  extras: PromptExtras = { commands: [] },
): Promise<void> {
  autosave.onTrouble((report) => warn(describeSaveReport(report, 'type save FILE')));
  autosave.follow(session);
  try {
    const commands = [...extras.commands, ...savingCommands(autosave)];
    await playPlain(session, { ...extras, commands });
  } finally {
    autosave.close();
  }
  if (!autosave.savedAt) return warn('The last turns of this game could not be saved.');
  const hint = session.game.isOver ? '' : ' To go on: scrabble resume';
  if (process.stdin.isTTY) warn(`Saved in ${autosave.savedAt}.${hint}`);
  if (session.game.isOver) await offerReview(autosave.savedAt);
}
