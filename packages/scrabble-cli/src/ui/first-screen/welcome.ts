import { isUserError } from '../../files/errors.js';
import { print, warn } from '../../terminal/output.js';
import type { CommonOptions } from '../../load/options.js';
import { parsePlayers } from '../../load/players.js';
import { playNewGame, resumeGame } from '../play.js';
import { describeSave } from '../../saves/describe-save.js';
import { listSaves } from '../../saves/save-folder.js';
import { openPrompt, type Prompt } from '../../terminal/prompt.js';

const USUAL_PLAYERS = 'Player,bot:casual';

async function askForPlayers(prompt: Prompt): Promise<string | undefined> {
  print('Welcome to Tilerack. Who is playing? Give 2 to 4 names, with commas between.');
  print(
    'The computer is bot:adaptive, bot:beginner, bot:casual, bot:club, bot:greedy, bot:expert or bot:master.',
  );
  for (;;) {
    const answer = await prompt.ask(`Players [${USUAL_PLAYERS}]: `);
    if (answer === undefined) return undefined;
    const players = answer.trim() || USUAL_PLAYERS;
    try {
      const { length } = parsePlayers(players);
      if (length >= 2 && length <= 4) return players;
      warn(`A game takes 2 to 4 players, not ${length}.`);
    } catch (error) {
      if (!isUserError(error)) throw error;
      warn(error.message);
    }
  }
}

async function offerUnfinished(prompt: Prompt): Promise<{ path: string } | 'new' | 'quit'> {
  const latest = listSaves('unfinished', warn).next().value;
  if (!latest) return 'new';
  print(`There is an unfinished game: ${describeSave(latest)}.`);
  for (;;) {
    const answer = (await prompt.ask('Go on with it? [Y/n] '))?.trim();
    if (answer === undefined) return 'quit';
    if (/^(y|yes|)$/i.test(answer)) return latest;
    if (/^no?$/i.test(answer)) return 'new';
  }
}

/** `scrabble` with no command: on a terminal, offers the unfinished game, or asks who is playing. */
export async function welcome(options: CommonOptions): Promise<void> {
  if (!process.stdin.isTTY) return playNewGame(options);
  const prompt = openPrompt();
  const choice = await offerUnfinished(prompt);
  const players = choice === 'new' ? await askForPlayers(prompt) : undefined;
  prompt.close();
  if (typeof choice === 'object') await resumeGame(choice.path, options);
  if (players !== undefined) await playNewGame({ ...options, players });
}
