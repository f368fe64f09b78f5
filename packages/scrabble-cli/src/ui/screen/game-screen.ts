import { type Action, isTurn, type SeatView } from '@tilerack/scrabble-utils';
import { Interrupted } from '../../threads/thread-computer.js';
import type { Announcement } from '../game/announcement.js';
import type { FrontEnd } from '../game/game-loop.js';
import type { Session } from '../game/session.js';
import { isUserError, UserError } from '../../files/errors.js';
import type { Autosave } from '../../saves/autosave.js';
import type { Canvas, Rect } from '../../terminal/canvas.js';
import { isCharacter } from '../../terminal/input.js';
import type { Terminal, View } from '../../terminal/terminal.js';
import { loadMeanings } from '../../load/words/meanings.js';
import { describeAttempt } from './describe-attempt.js';
import { type Choice, createMenu, createReader } from './dialog.js';
import { createScenePainter } from './draw-scene.js';
import { createEndScreen } from './end-screen.js';
import { GAME_COMMANDS, type GameCommand } from './game-commands.js';
import type { Departure, GameControls } from './game-controls.js';
import { GameLog } from './game-log.js';
import { type Hint, planHint } from './hint-steps.js';
import { createMoveBrowser } from './move-browser.js';
import { Placing } from './placing.js';
import type { Mode, Paragraph, Scene } from './scene.js';
import { drawHistory, drawScores, drawUnseen } from './side-panel.js';
import { submitMove } from './submit-play.js';
import { BOLD } from './theme.js';
import { cueFor, TYPING_BUTTONS } from './turn-text.js';

const HINTS = 10;

/** The full-screen front end of one game. */
export class GameScreen implements View, FrontEnd, GameControls {
  readonly session: Session;
  readonly autosave: Autosave;
  readonly placing: Placing;
  readonly log: GameLog;
  /** Settles when the players leave. */
  readonly departure: Promise<Departure>;
  leave!: (departure: Departure) => void;
  readonly #terminal: Terminal;
  readonly #paint = createScenePainter((key) => this.press(key));
  #mode: Mode | undefined;
  #endScreen: Mode | undefined;
  #notice: string | undefined;
  /** Of several people, the one on turn who has said that nobody else is looking. */
  #ready: number | undefined;
  #hint: { plan: Promise<Hint>; asked: number; shown?: Hint['steps'][number] } | undefined;
  /** Whether a board that scrolls shows the last play, and not the cursor. */
  #showsLastPlay = false;
  #onChange: (() => void) | undefined;

  constructor(session: Session, autosave: Autosave, terminal: Terminal) {
    this.session = session;
    this.autosave = autosave;
    this.#terminal = terminal;
    this.placing = new Placing(session.game.rules);
    this.log = new GameLog(session);
    this.departure = new Promise((resolve) => (this.leave = resolve));
    session.onAnnouncement((announcement) => this.#hear(announcement));
    this.#setReady(undefined);
  }

  /** Keys are answered as they come, so this only waits for one of them to change the game. */
  takeCommand(): Promise<undefined> {
    return new Promise((resolve) => (this.#onChange = () => resolve(undefined)));
  }

  draw(canvas: Canvas): void {
    const scene = this.#scene();
    this.#paint(canvas, this.#activeMode?.dress(scene) ?? scene);
  }

  press(key: string): void {
    this.#notice = undefined;
    this.#showsLastPlay = false;
    this.#terminal.dismissWarnings();
    this.attempt(() => (this.#activeMode ? this.#activeMode.press(key) : this.#pressAtTable(key)));
  }

  paste(text: string): void {
    if (this.#activeMode) this.#activeMode.paste?.(text);
    else if (this.#viewer !== undefined) this.placing.draft.paste(text);
  }

  /** Runs a job, at once. If it is refused, now or later, the reason becomes a notice. */
  attempt(job: () => unknown): void {
    const run = async (): Promise<void> => {
      try {
        await job();
      } catch (error) {
        if (isUserError(error)) this.tell(error.message);
        else if (!(error instanceof Interrupted)) throw error;
      }
      this.#terminal.refresh();
    };
    void run();
  }

  /** Shows a sentence until the next key. */
  tell(notice: string): void {
    this.#notice = notice;
  }

  open(mode: Mode): void {
    this.#mode = mode;
  }

  readonly close = (): void => (this.#mode = undefined);

  read(title: string, text: readonly Paragraph[]): void {
    this.open(createReader(title, text, this.close));
  }

  ask(title: string, text: string, choices: readonly Choice[]): void {
    const guarded = choices.map((choice) => ({ ...choice, run: () => this.attempt(choice.run) }));
    this.open(createMenu({ title, text: [{ text }], choices: guarded, close: this.close }));
  }

  /** What the person whose rack is shown can see. Refused if no rack is. */
  ownView(): SeatView {
    if (this.#viewer !== undefined) return this.session.game.view(this.#viewer);
    throw this.#notYet();
  }

  /** The same, refused unless it is their turn. */
  viewOnTurn(): SeatView {
    if (this.#viewer === this.session.onTurn) return this.ownView();
    throw this.#notYet();
  }

  act(action: Action): void {
    this.viewOnTurn();
    this.session.act(action);
  }

  undo(): void {
    const { game, seats } = this.session;
    // With no rack in sight, it is the last person to move who has had second thoughts.
    const lastTurn = game.events.filter(isTurn).findLast(({ player }) => !seats[player]!.bot);
    this.session.undo(this.#viewer ?? lastTurn?.player);
  }

  /** Gives away a little more of this turn's hint. */
  async nextHint(): Promise<void> {
    const view = this.viewOnTurn();
    const hint = (this.#hint ??= {
      plan: this.session.hints(HINTS).then((moves) => planHint(moves, view)),
      asked: 0,
    });
    const asked = hint.asked++;
    const { moves, steps, target } = await hint.plan;
    if (hint !== this.#hint) return;
    this.placing.draft.clear();
    const step = steps[asked];
    if (step?.place) this.placing.draft.moveTo(step.place);
    if (step) return void (hint.shown = step);
    const parts = { moves, view, placing: this.placing, close: this.close, chosen: target };
    this.open(
      createMoveBrowser({
        ...parts,
        title: 'Best moves',
        footnote: 'Ranked by the points and by the tiles kept.',
        withMeanings: (use) =>
          this.attempt(async () => use(await loadMeanings(this.session.words))),
        play: (move) => this.act(move),
      }),
    );
  }

  /** Whose rack may be shown: the only person's, or that of the one who is ready. */
  get #viewer(): number | undefined {
    const { game, seats } = this.session;
    const people = [...seats.keys()].filter(
      (player) => !seats[player]!.bot && !game.position.seats[player]!.resigned,
    );
    return people.length === 1 ? people[0] : this.#ready;
  }

  get #activeMode(): Mode | undefined {
    if (this.#mode || !this.session.game.isOver) return this.#mode;
    return (this.#endScreen ??= createEndScreen(this));
  }

  /** A person's clock waits for as long as their rack is hidden. */
  #setReady(player: number | undefined): void {
    const { session } = this;
    this.#ready = player;
    if (session.seats[session.onTurn]!.bot || this.#viewer !== undefined) session.startClock();
    else session.stopClock();
  }

  #notYet(): UserError {
    const { name, bot } = this.session.seats[this.session.onTurn]!;
    return new UserError(
      bot ? `Wait for ${name} to move.` : `First press Space, ${name}, to see your tiles.`,
    );
  }

  #hear(announcement: Announcement): void {
    const { seats, onTurn, game } = this.session;
    this.log.hear(announcement);
    if (announcement.type === 'action' || announcement.type === 'undo') {
      const isBots = announcement.type === 'action' && seats[announcement.player]!.bot;
      // A person may go on trying tiles, or reading, while a bot moves.
      if (!isBots) this.placing.reset();
      if (!isBots || game.isOver) this.close();
      this.#setReady(this.#ready === onTurn && !game.isOver ? onTurn : undefined);
      this.#hint = this.#notice = undefined;
      this.#showsLastPlay = this.placing.draft.text === '';
      this.#onChange?.();
    }
    this.#terminal.refresh();
  }

  #pressAtTable(key: string): unknown {
    if (this.#viewer !== undefined && this.placing.press(key, this.ownView())) return;
    const { seats, onTurn } = this.session;
    // Not Enter, which the last player has just pressed and may press twice.
    if (key === ' ' && !seats[onTurn]!.bot) return this.#setReady(onTurn);
    if (key === 'enter') return this.#pressEnter();
    const commands = GAME_COMMANDS.filter(({ isIn }) => isIn?.(this.session.game.rules) ?? true);
    if (key === 'escape' || key === 'tab') return this.#openMenu(commands);
    const isLetter = isCharacter(key) && /\p{L}/u.test(key);
    const shortcut = key === 'f1' ? 'h' : key;
    if (!isLetter) return commands.find((command) => command.key === shortcut)?.run(this);
    this.ownView();
    return this.tell(`This game has no tile ${key.toUpperCase()}.`);
  }

  #openMenu(commands: readonly GameCommand[]): void {
    const choices = commands.map((command) => ({
      ...command,
      run: () => this.attempt(() => command.run(this)),
    }));
    this.open(createMenu({ title: 'Menu', choices, close: this.close, hidesScores: true }));
  }

  #pressEnter(): void {
    const view = this.viewOnTurn();
    const { move, fault } = this.placing.draft.lay(view);
    if (move) submitMove(this, move);
    else if (view.playHasStopped) this.act({ type: 'pass' });
    else this.tell(fault ?? 'Type a word first. To pass, press Esc for the menu.');
  }

  #drawPanel(canvas: Canvas, panel: Rect, view: SeatView | undefined): void {
    // The unseen tiles would give away a hidden rack.
    const height = panel.height - (view ? drawUnseen(canvas, panel, view) : 0);
    drawHistory(canvas, { ...panel, height }, this.log.rows, this.session.game.setup.players);
  }

  #scene(): Scene {
    const { session, placing } = this;
    const { game } = session;
    const { board, lastPlay, seats } = game.position;
    const viewer = game.isOver ? undefined : this.#viewer;
    const view = viewer === undefined ? undefined : game.view(viewer);
    const attempt = view && placing.draft.lay(view);
    const hands = view && attempt && placing.show(attempt, view);
    const cue = cueFor(session, view);
    const isTyping = attempt !== undefined && placing.draft.text !== '';
    const step = this.#hint?.shown;
    const news = this.log.news.map((text) => ({ text }));
    const idle = [
      ...news,
      ...(step ? [{ text: step.text, style: BOLD }] : game.isOver ? [] : cue.message),
    ];
    const notices = [...this.#terminal.freshWarnings, ...(this.#notice ? [this.#notice] : [])];
    const typing = isTyping ? describeAttempt(placing.draft, attempt, game, viewer!) : idle;
    const hidden =
      game.isOver || session.seats[session.onTurn]!.bot ? 0 : seats[session.onTurn]!.tileCount;
    const lastSquare = lastPlay?.placed[lastPlay.placed.length >> 1];
    return {
      rules: game.rules,
      board,
      lastPlay: lastPlay?.placed ?? [],
      rack: Array.from({ length: hidden }, () => ({ tile: '', state: 'hidden' })),
      ...hands,
      focus:
        (this.#showsLastPlay || !hands ? lastSquare : undefined) ??
        hands?.focus ??
        game.rules.layout.start,
      pointedAt: step?.pointedAt,
      message: [
        ...typing.filter(({ text }) => !notices.includes(text)),
        ...notices.flatMap((notice) => notice.split('\n')).map((text) => ({ text, style: BOLD })),
      ],
      buttons: isTyping ? TYPING_BUTTONS : cue.buttons,
      drawHeading: (canvas, rect) => drawScores(canvas, rect, session),
      drawPanel: (canvas, panel) => this.#drawPanel(canvas, panel, view),
    };
  }
}
