import { createBot, Engine, type RankedMove } from '@tilerack/engine';
import { allowsChallenges, Game, type Move, seededRandom } from '@tilerack/scrabble-utils';
import { wordsToAvoid } from '../../threads/local-computer.js';
import { mainWord } from '../game/describe.js';
import { UserError } from '../../files/errors.js';
import { counted } from '../../terminal/phrases.js';
import type { CommonOptions } from '../../load/options.js';
import { loadRules } from '../../load/rules.js';
import { loadWords } from '../../load/words/load-words.js';
import type { Words } from '../../load/words/words.js';

/** A position in which to find the play that scores most. */
export interface Puzzle {
  readonly seed: number;
  readonly title: string;
  /** Stopped at the position. */
  readonly game: Game;
  readonly words: Words;
  /** Every play that may be offered, the highest score first. */
  readonly plays: readonly RankedMove[];
}

/** How an answer compares with the other plays. */
export interface Verdict {
  readonly score: number;
  /** Plays that score the same share a rank. */
  readonly rank: number;
  readonly plays: number;
  readonly bestScore: number;
}

/** The puzzle is one of the turns from a seeded one in this range to the last. */
const TURNS = { earliest: 4, spread: 8, last: 18 };
const WORTH_FINDING = 30;
/** Keeps the choice of turn apart from the game's draws. */
const TURN_STREAM = 1 << 24;

/** Today's date as a number, such as 20261225. */
function todaysSeed(): number {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

/**
 * Plays a seeded game, always for the highest score, so that it does not depend on learnt values.
 * It stops where the best play is worth finding and is an everyday word, if there is such a turn.
 */
export async function makePuzzle(options: CommonOptions): Promise<Puzzle> {
  const seed = options.seed ?? todaysSeed();
  const asked = await loadRules(options);
  const rules = allowsChallenges(asked) ? { ...asked, challenge: 'void' as const } : asked;
  const words = await loadWords(options, rules.tileSet);
  const game = new Game({ rules, players: ['You', 'Opponent'], seed, words: words.lexicon });
  const engine = new Engine({ lexicon: words.lexicon, rules });
  const avoid = await wordsToAvoid(game, words);
  const everyday = (await words.commonWords()) ?? [];
  const bot = createBot('greedy', { engine, avoid, seed });
  const first = TURNS.earliest + Math.floor(seededRandom(seed, TURN_STREAM)() * TURNS.spread);
  let lastWithPlay = -1;
  while (!game.position.ending && game.position.turns <= TURNS.last) {
    const view = game.view();
    const [best] = engine.moves(view, { top: 1, sort: 'score', avoid });
    if (best) lastWithPlay = view.turns;
    const isFair =
      best &&
      (everyday.length === 0 || everyday.some((list) => list.has(mainWord(best.move, view)!)));
    if (isFair && view.turns >= first && best.score >= WORTH_FINDING) break;
    game.move(best?.move ?? bot.chooseMove(view));
  }
  if (lastWithPlay < 0)
    throw new UserError('That game has no play to find. Try another --seed or word list.');
  while (game.position.turns > lastWithPlay) game.undo();
  const title = options.seed === undefined ? "Today's puzzle" : `Puzzle ${seed}`;
  return { seed, title, game, words, plays: engine.moves(game.view(), { sort: 'score', avoid }) };
}

/** Ranks an answer. One that is no valid play is refused, with the reason. */
export function judgeAnswer({ game, plays }: Puzzle, move: Move): Verdict {
  if (move.type !== 'play') throw new UserError('The answer is a play, such as 8D WORD.');
  const { score, unknownWords } = game.preview(move);
  if (unknownWords.length > 0) throw new UserError(`${unknownWords[0]} is not in the word list.`);
  const rank = 1 + plays.filter((play) => play.score > score).length;
  return {
    score,
    rank,
    plays: Math.max(rank, plays.length),
    bestScore: Math.max(score, plays[0]!.score),
  };
}

/** A verdict as a sentence. */
export function describeVerdict({ score, rank, plays, bestScore }: Verdict): string {
  const points = counted(score, 'point');
  if (rank === 1) return `${points}: the best of ${counted(plays, 'play')}. Well done!`;
  return `${points}: number ${rank} of ${counted(plays, 'play')}. The best scores ${bestScore}.`;
}
