import { flattenDict } from '@tilerack/dicts-utils';
import type { RankedMove } from '@tilerack/engine';
import type { SavedMark } from '@tilerack/notation';
import { sortTiles } from '@tilerack/scoring';
import {
  type Action,
  allowsChallenges,
  type Game,
  MoveError,
  seededRandom,
} from '@tilerack/scrabble-utils';
import { UserError } from '../../files/errors.js';
import type { Words } from '../../load/words/words.js';
import type { Announcement } from './announcement.js';
import type { Computer } from './computer.js';
import type { Seat } from './seat.js';
import { TurnClock } from './turn-clock.js';

/** What a session is made of. */
export interface SessionParts {
  readonly game: Game;
  readonly seats: readonly Seat[];
  readonly words: Words;
  /** Gives the computer, which is not loaded until it is needed. */
  readonly computer: () => Promise<Computer>;
  /** The time in milliseconds, from any start. */
  readonly now: () => number;
  /** The time already spent on this turn, in a resumed game. */
  readonly turnMilliseconds?: number | undefined;
  /** The hints and undos so far, likewise. */
  readonly marks?: readonly SavedMark[] | undefined;
}

/**
 * A game at a table: all that players can do, with no input or output. Front ends call its methods
 * and listen to its announcements. What it refuses throws a sentence and changes nothing.
 */
export class Session {
  readonly game: Game;
  readonly seats: readonly Seat[];
  readonly words: Words;
  readonly #computer: () => Promise<Computer>;
  readonly #now: () => number;
  readonly #changeHooks: (() => void)[] = [];
  readonly #listeners: ((announcement: Announcement) => void)[] = [];
  #clock: TurnClock;
  #marks: readonly SavedMark[];
  #shuffles = 0;
  /** The play that was just refused for its words. */
  #refused: { action: Action; words: readonly string[] } | undefined;

  constructor(parts: SessionParts) {
    this.game = parts.game;
    this.seats = parts.seats;
    this.words = parts.words;
    this.#computer = parts.computer;
    this.#now = parts.now;
    this.#marks = parts.marks ?? [];
    this.#clock = new TurnClock(parts.now, parts.turnMilliseconds);
    this.#clock.start();
  }

  /** Whose turn it is. */
  get onTurn(): number {
    return this.game.position.onTurn;
  }

  /** The hints and undos that the table was told of. */
  get marks(): readonly SavedMark[] {
    return this.#marks;
  }

  /** Runs after every change and before anyone is told, so what was shown has been saved. */
  onChange(hook: () => void): void {
    this.#changeHooks.push(hook);
  }

  /** Hears all that the table is told. */
  onAnnouncement(listener: (announcement: Announcement) => void): void {
    this.#listeners.push(listener);
  }

  /** Changes the game in a way that has no method here, such as entering a rack. */
  edit(change: (game: Game) => void): void {
    change(this.game);
    this.#changed();
  }

  /** Plays, exchanges, passes, challenges or resigns, for the player on turn. */
  act(action: Action): void {
    const player = this.onTurn;
    try {
      const outcome = this.game.move(action, this.turnMilliseconds);
      this.#newTurn();
      this.#announce({ type: 'action', player, action, outcome });
    } catch (error) {
      const isRefusal = error instanceof MoveError && error.code === 'unknown-words';
      this.#refused = isRefusal ? { action, words: error.words } : undefined;
      throw error;
    }
  }

  /** Lets the bot on turn act. If the game changes while it thinks, its answer is dropped. */
  async actForBot(): Promise<void> {
    const { position } = this.game;
    const action = await (await this.#computer()).chooseMove(this.onTurn, this.game.view());
    if (this.game.position === position) this.act(action);
  }

  /** The best moves of the player on turn. In a game with challenges, the table is told. */
  async hints(top: number): Promise<RankedMove[]> {
    const { game, onTurn: player } = this;
    const view = game.view();
    if (game.isOver) throw new UserError('The game is over.');
    if (this.rack.length === 0) throw new UserError('A hint needs the tiles on the rack.');
    const hints: RankedMove[] = view.playHasStopped
      ? [{ move: { type: 'pass' }, score: 0, leave: this.rack, equity: 0, words: [] }]
      : await (await this.#computer()).hints(player, view, top);
    if (allowsChallenges(game.rules)) {
      this.#mark('hint', player);
      this.#announce({ type: 'hint', player });
    }
    return hints;
  }

  /** Takes back the last move that a person made, and the bots' moves since. */
  undo(player = this.onTurn): void {
    const { game } = this;
    const aPersonHasMoved = game.events.some(
      (event, at) =>
        'player' in event && event.type !== 'rack' && !this.seats[game.positions[at]!.onTurn]!.bot,
    );
    if (!aPersonHasMoved) throw new UserError('There is nothing to take back.');
    let undone = game.undo();
    while (this.seats[this.onTurn]!.bot) undone = game.undo();
    this.#mark('undo', player);
    this.#newTurn();
    this.#announce({ type: 'undo', player, undone });
  }

  /** Judges a word, unless the game has challenges. */
  check(text: string): { word: string; valid: boolean } {
    this.#refuseWithChallenges('checked');
    const word = this.words.lexicon.normalize(text);
    return { word: word ?? text.toUpperCase(), valid: !!word && this.game.isWord(word) };
  }

  /** Makes words valid for the rest of the game. */
  allow(texts: readonly string[]): void {
    this.#refuseWithChallenges('allowed');
    const words = texts.map((text) => {
      const word = this.words.lexicon.normalize(text);
      if (word === undefined) throw new UserError(`The tiles cannot spell "${text}" as a word.`);
      return word;
    });
    for (const word of words) if (!this.game.isWord(word)) this.game.allowWord(word);
    this.#changed();
    this.#announce({ type: 'allowed', words });
  }

  /** Whether the last try was a play that {@link Session.allowRefused} would let through. */
  get canAllowRefused(): boolean {
    return this.#refused?.words.some((word) => !this.game.isWord(word)) ?? false;
  }

  /** Allows the words of the play that was just refused, and makes that play. */
  allowRefused(): void {
    this.#refuseWithChallenges('allowed');
    if (!this.#refused) throw new UserError('No play was just refused. Name the word to allow.');
    const { action, words } = this.#refused;
    this.allow(words);
    this.act(action);
  }

  /** The known tiles of the player on turn: sorted, until they shuffle. */
  get rack(): string[] {
    const { rack } = this.game.position.seats[this.onTurn]!;
    const tiles = sortTiles(flattenDict(rack), this.game.rules.tileSet);
    if (this.#shuffles === 0) return tiles;
    const random = seededRandom(this.game.setup.seed + this.#shuffles, this.game.events.length);
    return tiles
      .map((tile) => ({ tile, place: random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ tile }) => tile);
  }

  /** Puts that rack in another order. The draws to come are not affected. */
  shuffle(): void {
    this.#shuffles++;
  }

  /** Sorts that rack again. */
  sort(): void {
    this.#shuffles = 0;
  }

  /** The milliseconds on a player's clock, below 0 once they are over; none without a clock. */
  timeLeft(player: number): number | undefined {
    const { position, setup } = this.game;
    if (setup.clockMinutes === undefined) return undefined;
    const running = player === position.onTurn ? this.turnMilliseconds : 0;
    return setup.clockMinutes * 60_000 - position.seats[player]!.milliseconds - running;
  }

  /** What this turn has cost so far. The clocks stop with the last play, though it may be challenged. */
  get turnMilliseconds(): number {
    const { position, setup } = this.game;
    return setup.clockMinutes === undefined || position.ending ? 0 : this.#clock.milliseconds;
  }

  /** Stops the clock of the player on turn, until it is started or the next turn begins. */
  stopClock(): void {
    this.#clock.stop();
  }

  /** Lets that clock run on from where it stood. */
  startClock(): void {
    this.#clock.start();
  }

  #refuseWithChallenges(done: string): void {
    if (!allowsChallenges(this.game.rules)) return;
    throw new UserError(`Words cannot be ${done} in a game with challenges.`);
  }

  /** Marks outlast the moves that they came among, so an undo cannot hide a hint. */
  #mark(type: SavedMark['type'], player: number): void {
    const at = this.game.events.length;
    const earlier = this.#marks.map((mark) => ({ ...mark, at: Math.min(at, mark.at) }));
    this.#marks = [...earlier, { type, player, at }];
  }

  #newTurn(): void {
    this.#refused = undefined;
    this.#shuffles = 0;
    this.#clock = new TurnClock(this.#now);
    this.#changed();
    // Only now, so that nobody pays for the saving.
    this.#clock.start();
  }

  #changed(): void {
    for (const hook of this.#changeHooks) hook();
  }

  #announce(announcement: Announcement): void {
    for (const listener of this.#listeners) listener(announcement);
  }
}
