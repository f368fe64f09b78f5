import { isUserError } from '../io/errors.js';
import { print, warn } from '../io/output.js';
import type { CommonOptions } from '../options/common.js';
import { parsePlayers } from '../options/players.js';
import { playNewGame } from '../play.js';
import { openPrompt, type Prompt } from './prompt.js';

const USUAL_PLAYERS = 'Player,bot:casual';

async function askForPlayers(prompt: Prompt): Promise<string | undefined> {
  print('Welcome to Tilerack. Who is playing? Give 2 to 4 names, with commas between.');
  print('The computer is bot:beginner, bot:casual, bot:club, bot:greedy or bot:expert.');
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

/** `scrabble` with no command: on a terminal, asks who is playing. */
export async function welcome(options: CommonOptions): Promise<void> {
  if (!process.stdin.isTTY) return playNewGame(options);
  const prompt = openPrompt();
  const players = await askForPlayers(prompt).finally(prompt.close);
  if (players !== undefined) await playNewGame({ ...options, players });
}
