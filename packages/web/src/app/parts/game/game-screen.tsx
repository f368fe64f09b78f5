import './game.css';
import { allowsChallenges } from '@tilerack/scrabble-utils';
import { describeScoring, type Table } from '@tilerack/session';
import type { LucideIcon } from 'lucide-preact';
import ArrowDownAZ from 'lucide-preact/arrow-down-a-z';
import CircleHelp from 'lucide-preact/circle-question-mark';
import Flag from 'lucide-preact/flag';
import ListOrdered from 'lucide-preact/list-ordered';
import Menu from 'lucide-preact/menu';
import Search from 'lucide-preact/search';
import Settings from 'lucide-preact/settings';
import ShoppingBag from 'lucide-preact/shopping-bag';
import Trophy from 'lucide-preact/trophy';
import Type from 'lucide-preact/type';
import Undo from 'lucide-preact/undo-2';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Bests, bestsIn } from '../../services/game/bests.js';
import {
  type Commands,
  commandsOf,
  dialogOf,
  mayDefine,
  type Open,
  shortcutsOf,
  wordsThrough,
} from '../../services/game/commands.js';
import { useBoardKeys } from '../../services/game/keys.js';
import { shownMove } from '../../services/game/notation.js';
import { Seat } from '../../services/game/seat.js';
import { readRecords } from '../../services/games/records.js';
import type { Words } from '../../services/words/words.js';
import { family } from '../../text/en/family.js';
import { game as text } from '../../text/en/game.js';
import { phrasebook } from '../../text/en/table.js';
import { explain } from '../../text/explain.js';
import { type Command, CommandButton } from '../../ui/controls.js';
import { Dialog } from '../../ui/dialog.js';
import { useLoaded } from '../../ui/loaded.js';
import { HomeLink, useTitle } from '../../ui/page.js';
import { TwoLetterWords } from '../family/table-words.js';
import { HowToPlay } from '../help/how-to-play.js';
import { Preferences } from '../settings/preferences.js';
import { Actions, Ask, running } from './actions.js';
import { useSeatBoard } from './board.js';
import { Cheer } from './cheer.js';
import { Ending } from './ending.js';
import { LookUp, Meanings } from './meanings.js';
import { Players } from './players.js';
import { ScoreSheet } from './score-sheet.js';
import { Status } from './status.js';
import { Unseen } from './unseen.js';

/** Something that stands beside the board in a wide window, and is a dialog in a narrow one. */
export interface Panel {
  readonly id: string;
  readonly icon: LucideIcon;
  readonly label: string;
  /** A few characters on its button, such as a count. */
  readonly badge?: string | number | undefined;
  readonly content: ComponentChildren;
}

/** A table, local or remote, and whatever its kind of game adds to the screen. */
export interface GameScreenProps {
  readonly table: Table;
  /** Names the game on this device, so that a reload finds its draft. */
  readonly id: string;
  /** Its id among the device's own games once it is over, where that is another. */
  readonly finishedId?: string;
  readonly define: Words['define'];
  readonly openRacks?: boolean;
  /** For a table that takes nothing back. */
  readonly noUndo?: boolean;
  /** Names the tab, in place of the players. */
  readonly title?: string;
  /** Shown above the line that says what to do: a `Notice`, say, with a link to send. */
  readonly notice?: ComponentChildren;
  readonly panels?: readonly Panel[];
  /** More for the menu. */
  readonly menu?: readonly Command[];
  /** What to do once the game is over, or its record stops. The first is the main one. */
  readonly afterGame?: readonly Command[];
  /** Shown before a player's name, such as whether they are connected. */
  readonly playerBadge?: (player: number) => ComponentChildren;
}

function menuOf(can: Commands, more: readonly Command[], setOpen: (open: Open) => void): Command[] {
  return [
    { icon: Undo, label: text.undo, ...running(can.undo) },
    { icon: ArrowDownAZ, label: text.sort, ...running(can.sort) },
    ...(can.twos ? [{ icon: Type, label: family.twoLetterWords, run: can.twos }] : []),
    ...more,
    { icon: Settings, label: text.settings, run: () => setOpen('settings') },
    { icon: CircleHelp, label: text.help, ...running(can.help) },
    { icon: Flag, label: text.resign, ...running(can.resign) },
  ];
}

interface PartProps {
  readonly seat: Seat;
  readonly panels: readonly Panel[];
  readonly setOpen: (open: Open | undefined) => void;
}

function Bar({ seat, panels, setOpen, title }: PartProps & { title: string }): JSX.Element {
  const { bagSize, rules } = seat.snapshot.value;
  const barButton = (
    { id: name, icon: Icon, label, badge }: Omit<Panel, 'content'>,
    kind = '',
  ): JSX.Element => (
    <button
      class={`icon ${kind}`}
      aria-label={badge ? `${label}, ${badge}` : label}
      title={label}
      onClick={() => setOpen(name)}
    >
      <Icon size={22} />
      {!!badge && <span class="badge">{badge}</span>}
    </button>
  );
  return (
    <header class="bar">
      <HomeLink />
      <h1 class="unseen">{title}</h1>
      <button class="bag" title={text.unseen} onClick={() => setOpen('unseen')}>
        <ShoppingBag size={18} />
        <span class="clipped">{text.bag(bagSize)}</span>
      </button>
      {panels
        .filter((panel) => panel.id !== 'unseen')
        .map((panel) => barButton(panel, 'narrow-only'))}
      {!allowsChallenges(rules) && barButton({ id: 'look-up', icon: Search, label: text.lookUp })}
      {barButton({ id: 'menu', icon: Menu, label: text.menu })}
    </header>
  );
}

interface DialogProps extends PartProps {
  readonly open: Open;
  readonly bests: Bests;
  readonly define: Words['define'];
  readonly menu: ComponentChildren;
  readonly nextSteps: ComponentChildren;
}

function GameDialog({
  seat,
  panels,
  setOpen,
  open,
  bests,
  define,
  menu,
  nextSteps,
}: DialogProps): ComponentChildren {
  const snapshot = seat.snapshot.value;
  const { isOver, version } = snapshot;
  const { table, lookUpIn } = seat.client;
  const close = (): void => setOpen(undefined);
  const dialogs: Record<string, [title: string, content: ComponentChildren]> = {
    menu: [text.menu, <div class="menu">{menu}</div>],
    'look-up': [text.lookUp, <LookUp table={table} define={define} lookUpIn={lookUpIn} />],
    twos: [family.twoLetterWords, <TwoLetterWords table={table} />],
    settings: [text.settings, <Preferences />],
    help: [text.help, <HowToPlay />],
    result: [
      text.gameOver,
      isOver && [
        <Ending snapshot={snapshot} seats={table.seats} bests={bests} />,
        <div class="row even next-steps">{nextSteps}</div>,
      ],
    ],
    ...Object.fromEntries(panels.map((panel) => [panel.id, [panel.label, panel.content]])),
  };

  if (typeof open === 'string') {
    const [heading, content] = dialogs[open] ?? [];
    return (
      heading && (
        <Dialog key={open} title={heading} onClose={close} opensLater={open === 'result'}>
          {content}
        </Dialog>
      )
    );
  }
  if ('question' in open) {
    const stands = open.version === version || open.question === 'resign';
    return stands && <Ask seat={seat} question={open.question} onClose={close} />;
  }
  return (
    <Dialog
      key="words"
      title={open.play ? shownMove(open.play.label) : text.meaning}
      onClose={close}
    >
      {open.play && (
        <div class="soft">
          {describeScoring(open.play, phrasebook).map((line) => (
            <p>{line}</p>
          ))}
        </div>
      )}
      {mayDefine(snapshot) ? (
        <Meanings words={open.words} define={define} lookUpIn={lookUpIn} />
      ) : (
        <p>{explain({ code: 'has-challenges' })}</p>
      )}
    </Dialog>
  );
}

/** The screen on which every game is played. */
export function GameScreen(props: GameScreenProps): JSX.Element {
  const { table, id, define, openRacks, afterGame = [] } = props;
  const seat = useMemo(() => new Seat(table, id, { openRacks }), [table]);
  useLayoutEffect(() => () => seat.leave(), [seat]);
  const snapshot = seat.snapshot.value;
  const { players, isOver, isRecorded } = snapshot;
  const [open, setOpen] = useState<Open>();
  const { board, rack, view } = useSeatBoard(seat, (square) => {
    const words = wordsThrough(seat.snapshot.value, square);
    if (words.length > 0) setOpen({ words });
  });
  const title = text.title(players.map(({ name }) => name));
  useTitle(props.title ?? title);

  const { value: past } = useLoaded(
    (signal) => readRecords(signal, [id, props.finishedId ?? id]),
    [id],
  );
  const bests = useMemo(
    () => bestsIn(snapshot, table.seats, past?.records ?? []),
    [snapshot, past],
  );

  const wasOver = useRef(isOver);
  useEffect(() => {
    if (isOver !== wasOver.current) setOpen(isOver ? 'result' : undefined);
    wasOver.current = isOver;
  }, [isOver]);
  // A button that is replaced or disabled must not take the keyboard with it.
  useEffect(() => {
    if (!open && document.activeElement?.matches('body, :disabled')) view.current?.focus();
  });

  const recall = (): void => view.current?.recall();
  const can = commandsOf(seat, { open: setOpen, recall, noUndo: props.noUndo });
  useBoardKeys(view, shortcutsOf(can));

  // The screen is drawn again for each tile that is laid and each dialog, and these need not be.
  const [sheet, unseen] = useMemo(
    () => [
      <ScoreSheet
        snapshot={snapshot}
        opens={(entry) => (entry.type === 'play' ? () => setOpen(dialogOf(entry)) : undefined)}
      />,
      <Unseen snapshot={snapshot} />,
    ],
    [snapshot],
  );
  const panels: Panel[] = [
    { id: 'moves', icon: ListOrdered, label: text.moves, content: sheet },
    { id: 'unseen', icon: ShoppingBag, label: text.unseen, content: unseen },
    ...(props.panels ?? []),
  ];
  const closing = (command: Command): Command => ({
    ...command,
    run() {
      setOpen(undefined);
      command.run?.();
    },
  });
  const nextSteps = afterGame.map((command, at) => (
    <CommandButton {...closing(command)} class={at === 0 ? 'primary' : ''} />
  ));
  const menu = menuOf(can, props.menu ?? [], setOpen).map((command) => (
    <CommandButton {...closing(command)} />
  ));
  return (
    <main class="game" data-over={isOver || isRecorded} data-turn={snapshot.turns}>
      <Bar {...{ seat, panels, setOpen, title }} />
      <Players snapshot={snapshot} readAt={seat.readAt} badge={props.playerBadge} />
      <div class="board" ref={board} />
      <Cheer snapshot={snapshot} bests={bests} />
      <Status
        seat={seat}
        bests={bests}
        define={mayDefine(snapshot) ? (words) => setOpen({ words }) : undefined}
      >
        {props.notice}
      </Status>
      <div class="rack" ref={rack} />
      <div class="actions">
        {isOver && (
          <CommandButton icon={Trophy} label={text.result} run={() => setOpen('result')} />
        )}
        {(isOver || isRecorded) && nextSteps}
        {!isOver && !isRecorded && <Actions seat={seat} can={can} recall={recall} />}
      </div>
      <div class="panels">
        {panels.map((panel) => (
          <section class="card" data-panel={panel.id} aria-label={panel.label}>
            <h2>{panel.label}</h2>
            {open !== panel.id && panel.content}
          </section>
        ))}
      </div>
      {open && <GameDialog {...{ seat, panels, setOpen, open, bests, define, menu, nextSteps }} />}
    </main>
  );
}
