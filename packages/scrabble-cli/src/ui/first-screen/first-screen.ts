import type { Language } from '@tilerack/scoring';
import { isUserError } from '../../files/errors.js';

import type { CommonOptions } from '../../load/options.js';
import { readSettings } from '../../load/settings.js';
import { usualLanguage } from '../../load/words/added-lists.js';

import { withTerminal } from '../../terminal/terminal.js';
import { type Choices, loadChoices, rememberChoices } from './choices.js';
import { gameFields, seatFields, soloFields } from './fields.js';
import { type Field, Form } from './form.js';
import { UnfinishedGame } from './unfinished-game.js';

type Wish = 'resume' | 'computer' | 'friends' | 'seated' | 'puzzle' | 'back';

function mainFields(
  choices: Choices,
  unfinished: UnfinishedGame,
  wish: (wish: Wish) => void,
): Field[] {
  const action = (label: string, about: string, what: Wish): Field => ({
    label,
    about,
    run: () => wish(what),
  });
  return [
    ...(unfinished.exists ? [action('Go on with your game', unfinished.about, 'resume')] : []),
    action('Play the computer', 'A new game, with the settings shown.', 'computer'),
    action('Play with friends', 'Two to four players at this keyboard.', 'friends'),
    action("Today's puzzle", 'Find the best play in one position.', 'puzzle'),
    ...soloFields(choices),
    ...gameFields(choices),
  ];
}

function optionsOf(choices: Choices, given: CommonOptions): CommonOptions {
  // A file of rules brings its own tiles, which English, the usual choice, must not replace.
  const language =
    choices.language === 'en' && !(given.language ?? usualLanguage(given))
      ? undefined
      : (choices.language as Language);
  return { ...given, language, rules: choices.rules };
}

async function startGame(players: string[], choices: Choices, given: CommonOptions): Promise<void> {
  const { playNewGame } = await import('../play.js');
  const clock = parseInt(choices.clock) || undefined;
  await playNewGame({ ...optionsOf(choices, given), players: players.join(','), clock });
}

async function resume(path: string, given: CommonOptions): Promise<void> {
  const { resumeGame } = await import('../play.js');
  await resumeGame(path, given);
}

/** `scrabble` with no command, on a terminal. The game's own code loads only once one is chosen. */
export async function showFirstScreen(given: CommonOptions): Promise<void> {
  const stored = loadChoices();
  const choices = {
    ...stored,
    language: given.language ?? usualLanguage(given) ?? stored.language,
    rules: given.rules ?? readSettings().rules ?? stored.rules,
  };
  let wish: (wish: Wish) => void;
  const unfinished = new UnfinishedGame();
  let toResumeInText: string | undefined;
  const main = new Form({
    fields: () => mainFields(choices, unfinished, (wished) => wish(wished)),
    start: () => wish('computer'),
    back: () => wish('back'),
    backLabel: 'Quit',
  });
  const friends = new Form({
    fields: () => [
      { label: 'Start the game', about: 'Seat 1 moves first.', run: () => wish('seated') },
      ...seatFields(choices),
      ...gameFields(choices),
    ],
    start: () => wish('seated'),
    back: () => wish('back'),
    backLabel: 'Back',
  });
  /** Gives the form to show next, if any. */
  const grant = async (wished: Wish, form: Form): Promise<Form | undefined> => {
    if (wished === 'friends') return friends;
    if (wished === 'back') return form === main ? undefined : main;
    await rememberChoices(choices);
    if (wished === 'puzzle') {
      await (
        await import('../puzzle/solve-puzzle.js')
      ).solvePuzzle('', { ...optionsOf(choices, given), rules: given.rules });
      return main;
    }
    if (wished === 'computer')
      await startGame([choices.name.trim() || 'Player', `bot:${choices.level}`], choices, given);
    else if (wished === 'seated')
      await startGame(
        choices.seats.filter((name) => name.trim()),
        choices,
        given,
      );
    else {
      const save = await unfinished.open();
      if (!save) return main;
      // The score of a game on a real board is kept at the plain prompt.
      if (save.game.setup.racks === 'recorded') toResumeInText = save.path;
      else await resume(save.path, given);
    }
    return undefined;
  };
  await withTerminal(async (terminal) => {
    // The first frame is queued before the unfinished game is replayed.
    terminal.refresh();
    setImmediate(async () => {
      await unfinished.open();
      main.trouble ??= unfinished.damage;
      terminal.refresh();
    });
    for (let form: Form | undefined = main; form;) {
      const wished = await terminal.show(form, new Promise<Wish>((resolve) => (wish = resolve)));
      terminal.dismissWarnings();
      try {
        form = await grant(wished, form);
      } catch (error) {
        if (!isUserError(error)) throw error;
        form!.trouble = error.message;
      }
    }
  });
  if (toResumeInText) await resume(toResumeInText, given);
}
