import { describeResult, playsMade, type Snapshot } from '@tilerack/session';
import { createMenu } from './dialog.js';
import { createFriendlyReview } from './friendly-review.js';
import { askToSave, showHistory, showMeanings } from './game-commands.js';
import type { GameControls, GameServices } from './game-controls.js';
import type { Mode, Paragraph } from './scene.js';
import { BOLD } from './theme.js';

/** What is offered when a game is over. None has a letter: somebody may still be typing a word. */
const endChoices = ({
  friendlyReview,
}: GameServices): readonly {
  label: string;
  key?: string;
  run(screen: GameControls): unknown;
}[] => [
  { label: 'Rematch', run: (screen) => screen.leave('rematch') },
  friendlyReview
    ? {
        label: 'Look back at the game',
        run: async (screen) =>
          screen.open(
            createFriendlyReview(
              await friendlyReview(),
              () => screen.leave('review'),
              screen.close,
            ),
          ),
      }
    : { label: 'Analyse and quit', run: (screen) => screen.leave('review') },
  { label: 'Meanings', key: '=', run: showMeanings },
  { label: 'All moves', run: showHistory },
  { label: 'Save a copy', run: askToSave },
  { label: 'Quit', run: (screen) => screen.leave('quit') },
];

/** Each player's best play, the highest first. */
function bestPlays({ history, players }: Snapshot): Paragraph[] {
  const plays = playsMade(history).sort((a, b) => b.score - a.score);
  return plays
    .filter((play) => play === plays.find(({ player }) => player === play.player))
    .map(({ player, words, score }) => ({
      text: `${String(score).padStart(3)} ${words[0]!.word}, ${players[player]!.name}`,
    }));
}

/** The result, the best plays and what to do next, beside the final board. */
export function createEndScreen(screen: GameControls): Mode {
  const { snapshot } = screen.client;
  const text = bestPlays(snapshot);
  const menu = createMenu({
    title: text.length > 0 ? 'Best plays' : 'Game over',
    text,
    comesUnasked: true,
    choices: endChoices(screen.services)
      .toSpliced(-1, 0, ...(screen.services.company?.atEnd ?? []))
      .map((choice) => ({
        ...choice,
        run: () => screen.attempt(() => choice.run(screen)),
      })),
  });
  const result = { text: `Game over. ${describeResult(snapshot)}`, style: BOLD };
  return {
    dress: (scene) => ({ ...menu.dress(scene), message: [...scene.message, result] }),
    press: menu.press,
  };
}
