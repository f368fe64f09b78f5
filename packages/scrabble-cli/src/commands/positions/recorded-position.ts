import { Engine, type GameTurn, listTurns } from '@tilerack/engine';
import { cgpOfView } from '@tilerack/notation';
import { UserError } from '../../files/errors.js';
import { checkTurn, describeProblems, openGame, sayWhatASaveKeeps } from '../../saves/open-game.js';
import { loadSavedWords } from '../../saves/saved-words.js';
import { warn } from '../../terminal/output.js';
import { loadLeaves } from '../../load/load-leaves.js';
import type { CommonOptions } from '../../load/options.js';
import type { ReadPosition } from './position-reader.js';

/** One turn of a game, as its player knew it. */
export interface RecordedPosition extends ReadPosition {
  readonly players: readonly string[];
  readonly turn: GameTurn;
  readonly previous: GameTurn | undefined;
}

/** Reads a turn of a save or a GCG, under the record's own rules and word list. */
export async function readRecordedPosition(
  path: string,
  number: number,
  options: CommonOptions,
): Promise<RecordedPosition> {
  const opened = await openGame(path, options);
  sayWhatASaveKeeps(opened, { rules: options.rules, tiles: options.language });
  checkTurn(opened, path, number);
  if (opened.problems.length > 0) {
    warn([...describeProblems(opened, path), "The referee's scores are used."].join('\n'));
  }
  const { words } = options;
  const { lexicon } = await loadSavedWords(opened, { words, changeWords: words !== undefined });
  const { rules, players } = opened.game.setup;
  const turns = listTurns(opened.game, lexicon);
  const turn = turns[number - 1]!;
  return {
    players,
    turn,
    previous: turns[number - 2],
    view: turn.view,
    cgp: cgpOfView(turn.view),
    lexicon: async () => lexicon,
    engine: async () =>
      new Engine({ lexicon, rules, leaves: await loadLeaves(options.leaves, rules.tileSet) }),
  };
}

/** Refuses a turn that has no moves to compare, and says if its rack is only partly known. */
export function checkRack({ turn, players }: RecordedPosition): void {
  const whose = `${players[turn.player]}'s rack at turn ${turn.number}`;
  if (turn.view.playHasStopped) throw new UserError(`Play had stopped by turn ${turn.number}.`);
  if (turn.rack === 'unknown') throw new UserError(`The record does not give ${whose}.`);
  if (turn.rack === 'partial') {
    warn(`The record gives only part of ${whose}: these are the moves from those tiles.`);
  }
}
