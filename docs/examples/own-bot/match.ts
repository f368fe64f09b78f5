import { createBot, Engine } from '@tilerack/engine';
import { Game, playGame, type Player } from '@tilerack/scrabble-utils';
import { loadLexicon } from '@tilerack/words-en';

const lexicon = await loadLexicon();
const engine = new Engine({ lexicon });

/** Plays as many tiles as it can, and of those plays the highest score. */
const longest: Player = {
  chooseMove(view) {
    const plays = engine.moves(view, { sort: 'score' });
    plays.sort((a, b) => a.leave.length - b.leave.length);
    return plays[0]?.move ?? { type: 'pass' };
  },
};

const game = new Game({ players: ['Longest', 'Expert'], words: lexicon, seed: 1 });
await playGame(game, [longest, createBot('expert', { engine })]);
console.log(`Longest ${game.scores[0]}, Expert ${game.scores[1]}`);
