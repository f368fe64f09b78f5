import { print, printJson, warn } from '../../terminal/output.js';
import { describeSave } from '../../saves/describe-save.js';
import type { ResumeOptions } from '../../saves/resume-save.js';
import { listSaves } from '../../saves/save-folder.js';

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
