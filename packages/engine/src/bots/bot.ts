import { ValueError } from '@tilerack/board-utils';
import {
  type Action,
  type Move,
  type Player,
  type Random,
  type SeatView,
  seededRandom,
  type WordList,
} from '@tilerack/scrabble-utils';
import { checkAvoid, checkEngine, checkLimit, checkSeed, checkView } from '../arguments.js';
import type { Engine } from '../engine.js';
import { turnsToStallIn } from '../turn-rules.js';
import { type Knowledge, wantsChallenge } from './challenges.js';
import { chooseLikeAPerson } from './human-like.js';
import { chooseLikeAMaster } from './master.js';
import { isOpenTo, mayExchange, moveWhenStuck } from './stuck.js';
import { TEMPERAMENTS } from './temperaments.js';
import { createVocabulary } from './vocabulary.js';

/**
 * The computer opponents, weakest first.
 *
 * @category Bots
 */
export const BOT_LEVELS = /* @__PURE__ */ Object.freeze([
  'beginner',
  'casual',
  'club',
  'greedy',
  'expert',
  'master',
] as const);

/**
 * `beginner`, `casual` and `club` play like people of that level. `greedy` takes the highest
 * score, and `expert` the highest equity. `master` simulates, and searches the endgame.
 *
 * @category Bots
 */
export type BotLevel = (typeof BOT_LEVELS)[number];

/**
 * What a bot plays with.
 *
 * @category Bots
 */
export interface BotOptions {
  /** Finds its moves. Several bots may share one. */
  readonly engine: Engine;
  /** With the position, decides all that it leaves to chance. By default 0. */
  readonly seed?: number;
  /** Everyday words in growing tiers, which the first three levels mostly keep to. */
  readonly commonWords?: readonly WordList[];
  /** Words that it never plays, such as slurs and a household's banned words. */
  readonly avoid?: WordList;
  /** The game's own judgement of a word, for challenges. By default the engine's list. */
  readonly isWord?: (word: string) => boolean;
  /** How long `master` may think about a move; by default 1. How far it gets decides its move too. */
  readonly seconds?: number;
  /** The clock for `seconds`, in milliseconds. By default `performance.now`. */
  readonly now?: () => number;
}

/**
 * A computer opponent.
 *
 * @category Bots
 */
export interface Bot extends Player {
  /** Decides in this thread, from what its seat can see. */
  chooseMove(view: SeatView): Action;
}

/** Gives a move, or nothing where it finds no play. */
type Strategy = (view: SeatView, random: Random) => Move | undefined;

/** Keeps a bot's luck apart from the draws of a game with the same seed. */
const BOT_STREAMS = 1 << 20;

function byEquity({ engine, avoid }: BotOptions): Strategy {
  return (view) => {
    const { move } = engine.moves(view, { top: 1, avoid })[0]!;
    if (move.type === 'play') return move;
    if (move.type === 'exchange' && mayExchange(view) && view.rules.connected) return move;
    const play = engine.moves(view, { avoid }).find((ranked) => ranked.move.type === 'play');
    return play && move.type === 'exchange' && mayExchange(view) ? move : play?.move;
  };
}

function byScore({ engine, avoid }: BotOptions): Strategy {
  return (view) => engine.moves(view, { top: 1, sort: 'score', avoid })[0]?.move;
}

function bySearch(options: BotOptions): Strategy {
  const { engine, avoid, seconds = 1, now = () => performance.now() } = options;
  const plainly = byEquity(options);
  engine.speedUp();
  return (view, random) => {
    // With no play, the other levels' ways of ending a blocked game apply, until a pass would end it.
    const canPlay = engine.moves(view, { top: 1, sort: 'score', avoid }).length > 0;
    const mayEndIt = view.rules.connected && turnsToStallIn(view) === 1;
    if (!canPlay && !mayEndIt) return plainly(view, random);
    return (
      chooseLikeAMaster(view, { engine, avoid, seconds, now }, random) ?? plainly(view, random)
    );
  };
}

function characterOf(level: BotLevel, options: BotOptions): [Strategy, Knowledge['person']?] {
  if (level === 'master') return [bySearch(options)];
  if (level === 'expert') return [byEquity(options)];
  if (level === 'greedy') return [byScore(options)];
  const { engine, avoid, commonWords = [] } = options;
  const temperament = TEMPERAMENTS[level];
  const person = { level: temperament, vocabulary: createVocabulary(temperament, commonWords) };
  const strategy: Strategy = (view, random) => {
    const moves = engine.moves(view).filter(({ move }) => isOpenTo(view, move));
    return chooseLikeAPerson(view, moves, { ...person, avoid, random });
  };
  return [strategy, person];
}

/**
 * Makes a computer opponent, for any rule set and any seat. It keeps no state, so it plays on the
 * same after an undo, or in a game that was saved and opened again.
 *
 * @category Bots
 * @example
 * ```ts
 * import { buildLexicon } from '@tilerack/lexicon';
 * import { createView } from '@tilerack/scrabble-utils';
 * const engine = new Engine({ lexicon: buildLexicon(['quiz', 'qi']) });
 * const bot = createBot('greedy', { engine });
 * bot.chooseMove(createView({ racks: [[...'QUIZXYV']] })).tiles; // => ['Q', 'U', 'I', 'Z']
 * ```
 */
export function createBot(level: BotLevel, options: BotOptions): Bot {
  if (!BOT_LEVELS.includes(level)) {
    throw new ValueError(`There is no bot ${JSON.stringify(level)}; try ${BOT_LEVELS.join(', ')}.`);
  }
  const {
    engine,
    seed = 0,
    avoid,
    isWord = (word: string) => engine.lexicon.has(word),
  } = { ...options };
  checkEngine(engine);
  checkSeed(seed);
  checkAvoid(avoid);
  checkLimit('seconds', options.seconds);
  const [strategy, person] = characterOf(level, options);
  return {
    chooseMove: (view) => {
      checkView(view);
      const random = seededRandom(seed, BOT_STREAMS + view.turns);
      if (wantsChallenge(view, { isWord, person }, random)) return { type: 'challenge' };
      if (view.playHasStopped) return { type: 'pass' };
      return strategy(view, random) ?? moveWhenStuck(engine, view, avoid);
    },
  };
}
