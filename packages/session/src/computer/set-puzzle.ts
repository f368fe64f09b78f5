import { ValueError } from '@tilerack/board-utils';
import { createBot } from '@tilerack/engine';
import { allowsChallenges, Game, seededRandom } from '@tilerack/scrabble-utils';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Engines } from './engines.js';
import type { PuzzleJob } from './jobs.js';
import type { TaskContext } from './tasks.js';

/** The seed picks a first turn to consider, from `earliest` to `spread` turns later. */
const TURNS = { earliest: 4, spread: 8, last: 18 };
const WORTH_FINDING = 30;
/** Keeps the choice of turn apart from the game's draws. */
const TURN_STREAM = 1 << 24;

/**
 * Plays a seeded game, always for the highest score, so that it does not depend on learnt values.
 * It stops where the best play is worth finding and is an everyday word, if there is such a turn.
 */
export async function setPuzzle(
  engines: Engines,
  { setup, seed }: PuzzleJob,
  { pause }: TaskContext<'puzzle'>,
): Promise<Puzzle> {
  const { rules: asked, wordList, houseWords } = setup;
  const rules = allowsChallenges(asked) ? { ...asked, challenge: 'void' as const } : asked;
  const engine = await engines.engine({ ...setup, rules });
  const avoid = await engines.wordsToAvoid(setup);
  const everyday = await engines.commonWords(setup);
  const players = ['You', 'Opponent'];
  const game = new Game({ rules, wordList, houseWords, players, seed, words: engine.lexicon });
  const bot = createBot('greedy', { engine, avoid, seed });
  const first = TURNS.earliest + Math.floor(seededRandom(seed, TURN_STREAM)() * TURNS.spread);
  let lastWithPlay = -1;
  while (!game.position.ending && game.position.turns <= TURNS.last) {
    const view = game.view();
    const [best] = engine.moves(view, { top: 1, sort: 'score', avoid });
    if (best) lastWithPlay = view.turns;
    const isFair =
      best && (everyday.length === 0 || everyday.some((list) => list.has(best.words[0]!)));
    if (isFair && view.turns >= first && best.score >= WORTH_FINDING) break;
    game.move(best?.move ?? bot.chooseMove(view));
    await pause();
  }
  if (lastWithPlay < 0) {
    throw new ValueError('That game has no play to find. Try another seed or word list.');
  }
  while (game.position.turns > lastWithPlay) game.undo();
  const view = game.view();
  const plays = engine.moves(view, { sort: 'score', avoid });
  return { setup: game.setup, events: [...game.events], view, plays };
}
