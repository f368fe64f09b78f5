import { ValueError } from '@tilerack/board-utils';
import { letterOf } from '@tilerack/scoring';
import { applyEvent } from './apply-event.js';
import { CLASSIC_RULES } from './built-in-rules.js';
import { closingEvents, leaders } from './ending.js';
import { type GameEvent, isTurn } from './event.js';
import type { JudgedPlay } from './judge-play.js';
import { rackFault } from './known-racks.js';
import { MoveError } from './move-error.js';
import type { Action, Play } from './move.js';
import { drawTiles } from './pool.js';
import { poolOf, type Position, startingPosition } from './position.js';
import { type Random, seededRandom } from './random.js';
import type { RuleSet } from './rule-set.js';
import { type Preview, previewPlay, ruleOn, type Ruling, type Table } from './ruling.js';
import { isChallengeable, type SeatView, viewOf } from './seat-view.js';
import { type GameSetup, validateSetup } from './setup.js';
import { createWordJudge, type WordJudge } from './word-judge.js';
import type { WordList } from './word-list.js';

/** How to start a game, or to open one again. Only the players are required. */
export interface GameOptions extends Partial<GameSetup> {
  /** The players' names, in turn order. */
  readonly players: readonly string[];
  /** Judges words. Without one every word is valid, and no challenge can be decided. */
  readonly words?: WordList;
  /** Makes every deal and draw in place of the seed, so that nobody can foresee them. It is not saved. */
  readonly random?: Random;
  /** The events so far, of a game with this set-up. Each is checked again. */
  readonly events?: readonly GameEvent[];
}

/** What came of an action. */
export interface Outcome {
  /** What it added to the game, the closing events included. */
  readonly events: readonly GameEvent[];
  /** The play that was made or challenged. */
  readonly play: JudgedPlay | undefined;
  /** The words that made it score 0, or come off the board. */
  readonly unknownWords: readonly string[];
}

/**
 * The referee. A game is its set-up and a list of events, both plain data, so
 * `new Game({ ...game.setup, events: game.events, words })` goes on exactly as `game` would.
 * Whatever it refuses throws a {@link MoveError} and changes nothing.
 *
 * @example
 * ```ts
 * const game = new Game({ players: ['Ann', 'Bo'], racks: 'recorded', words: new Set(['QI']) });
 * game.move({ type: 'play', row: 7, col: 7, direction: 'right', tiles: ['Q', 'I'] });
 * game.scores; // => [22, 0]
 * game.move({ type: 'play', row: 7, col: 7, direction: 'down', tiles: ['.', 'X'] }); // throws MoveError
 * ```
 */
export class Game {
  /** All that was fixed before the first turn. */
  readonly setup: GameSetup;
  readonly #judge: WordJudge;
  readonly #random: Random | undefined;
  readonly #events: GameEvent[] = [];
  /** The position before each event, then the current one. */
  readonly #positions: Position[];

  /**
   * Deals a new game, by default on the classic rules with a random seed, or replays `events`.
   *
   * @throws `ValueError` for a set-up that makes no sense.
   */
  constructor({ words, random, events = [], ...setup }: GameOptions) {
    this.setup = {
      ...setup,
      players: [...setup.players],
      rules: setup.rules ?? CLASSIC_RULES,
      seed: setup.seed ?? Math.floor(Math.random() * 2 ** 32),
      racks: setup.racks ?? 'dealt',
    };
    validateSetup(this.setup);
    if (words && typeof words.has !== 'function') {
      throw new ValueError(
        'The words must be a Set or a Lexicon, such as `await loadLexicon()` gives.',
      );
    }
    this.#judge = createWordJudge(this.setup, words);
    this.#random = random;
    this.#positions = [startingPosition(this.setup)];
    for (const event of events) this.apply(event);
    if (this.setup.racks === 'dealt') this.#deal();
  }

  /** The rules. */
  get rules(): RuleSet {
    return this.setup.rules;
  }

  /** Everything that has happened, in order. */
  get events(): readonly GameEvent[] {
    return this.#events;
  }

  /** The position now, with every rack in it. Give players {@link Game.view} instead. */
  get position(): Position {
    return this.#positions[this.#events.length]!;
  }

  /** The position before each event, then the current one. */
  get positions(): readonly Position[] {
    return this.#positions;
  }

  /** The players' totals. */
  get scores(): number[] {
    return this.position.seats.map(({ score }) => score);
  }

  /** Whether the game has ended and the racks have been counted. */
  get isOver(): boolean {
    return this.position.settled;
  }

  /** Who won: nobody before the end, and several players in a tie. */
  get winners(): number[] {
    return this.isOver ? leaders(this.position, this.rules) : [];
  }

  /** What a player can see; by default the one on turn. */
  view(player = this.position.onTurn): SeatView {
    return viewOf(this.position, this.rules, player);
  }

  /** Whether a word is valid in this game, house words and allowed words included. */
  isWord(word: string): boolean {
    return this.#judge.isWord(letterOf(word), this.position);
  }

  /** Judges a play by the player on turn without making it. Unknown words do not throw. */
  preview(play: Play): Preview {
    return previewPlay(this.#table, play);
  }

  /**
   * Takes the action of the player on turn, draws their tiles and, at the end, counts the racks.
   * Where the last play of the game can be challenged, a pass accepts it.
   *
   * @param milliseconds - The time that it took them, for the clock.
   */
  move(action: Action, milliseconds?: number): Outcome {
    const isMove = action.type === 'play' || action.type === 'exchange';
    if (this.isOver || (this.position.ending && isMove)) {
      throw new MoveError('game-over', 'The game is over.');
    }
    const first = this.#events.length;
    const { play, unknownWords = [] } = this.#act(action, milliseconds);
    if (!isChallengeable(this.position, this.rules)) this.#settleIfKnown();
    return { events: this.#events.slice(first), play, unknownWords };
  }

  /** Takes back the last move, challenge or resignation, with all that followed, and returns it. */
  undo(): GameEvent {
    const index = this.#events.findLastIndex(
      (event) => isTurn(event) || ['withdrawal', 'challenge-bonus', 'resign'].includes(event.type),
    );
    if (index < 0) throw new MoveError('nothing-to-undo', 'There is nothing to take back.');
    this.#positions.length = index + 1;
    return this.#events.splice(index)[0]!;
  }

  /** Makes a word valid for the rest of the game. */
  allowWord(word: string): void {
    this.apply({ type: 'allow-word', word: letterOf(word) });
  }

  /** In a recorded game, tells the referee a rack or part of one. An impossible rack is refused. */
  setRack(player: number, tiles: readonly string[]): void {
    const fault = this.position.seats[player] && rackFault(this.position, player, tiles);
    if (fault) throw fault;
    this.apply({ type: 'rack', player, tiles });
  }

  /**
   * Counts the racks and the clocks once play has stopped. {@link Game.move} does this itself,
   * unless a recorded game's last racks cannot be worked out: set them, then call this.
   */
  settle(): void {
    if (this.isOver) return;
    if (!this.position.ending) throw new MoveError('game-not-over', 'The game is not over.');
    for (const event of closingEvents(this.position, this.setup)) this.apply(event);
  }

  /** Adds an event from a record. Everything but its words is checked, and nothing follows by itself. */
  apply(event: GameEvent): void {
    this.#add(event);
  }

  get #table(): Table {
    return { setup: this.setup, position: this.position, judge: this.#judge, random: this.#random };
  }

  #add(event: GameEvent, judged?: JudgedPlay): void {
    this.#positions.push(applyEvent(this.position, this.setup, event, judged));
    this.#events.push(event);
  }

  #deal(): void {
    this.position.seats.forEach(({ rack, tileCount }, player) => {
      if (tileCount === 0 || Object.keys(rack).length > 0) return;
      const random = this.#random ?? seededRandom(this.setup.seed, -1 - player);
      this.#add({
        type: 'rack',
        player,
        tiles: drawTiles(poolOf(this.position), tileCount, random),
      });
    });
  }

  #act(action: Action, milliseconds: number | undefined): Partial<Ruling> {
    if (action.type === 'pass' && this.position.ending) {
      // Accepting the last play is no turn.
      this.settle();
      return {};
    }
    const ruling = ruleOn(this.#table, action, milliseconds);
    this.#add(ruling.event, ruling.play);
    return ruling;
  }

  #settleIfKnown(): void {
    try {
      if (this.position.ending) this.settle();
    } catch (error) {
      if (!(error instanceof MoveError) || error.code !== 'unknown-rack') throw error;
    }
  }
}
