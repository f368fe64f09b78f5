import { print, printJson, warn } from '../terminal/output.js';
import { playTable } from './play.js';
import { keepScore } from './record.js';
import { describeSave } from '../saves/describe-save.js';
import { latestUnfinished, type ResumeOptions, resumeTable } from '../saves/resume-table.js';
import { listSaves } from '../saves/save-folder.js';

/** `scrabble resume`. */
export async function resumeGame(path: string | undefined, given: ResumeOptions): Promise<void> {
  const { table, options, autosave } = await resumeTable(path ?? latestUnfinished(), given);
  if (table.game.setup.racks === 'recorded') return keepScore(table, options, autosave);
  await playTable(table, options, async () => autosave);
}

/** `scrabble resume --list`. */
export function listUnfinished({ json }: ResumeOptions): void {
  const saves = [...listSaves('unfinished', warn)];
  if (json) {
    return printJson(
      saves.map(({ path, game, saved }) => ({
        path,
        players: game.setup.players,
        scores: game.scores,
        turns: game.position.turns,
        saved,
      })),
    );
  }
  print(
    saves.map((save) => `${describeSave(save)}\n  ${save.path}`).join('\n') ||
      'There is no unfinished game.',
  );
}
