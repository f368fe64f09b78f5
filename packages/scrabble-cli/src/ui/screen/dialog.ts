import type { Canvas, Rect } from '../../terminal/canvas.js';
import { truncate } from '../../terminal/text.js';
import { below, drawLines, drawRow, drawTitle, wrapAll } from './draw-text.js';
import type { Mode, Paragraph, Scene } from './scene.js';
import { BOLD, CHOSEN, FAINT } from './theme.js';

/** One line of a menu. */
export interface Choice {
  readonly label: string;
  /** Picks it at once. It is shown beside the label. */
  readonly key?: string;
  run(): void;
}

const PAGE = 10;
const READER_WIDTH = 80;
const SCROLL_KEYS: Readonly<Record<string, number>> = {
  up: -1,
  down: 1,
  'wheel-up': -1,
  'wheel-down': 1,
  'page-up': -PAGE,
  'page-down': PAGE,
};

/** How many rows a key moves through a list, if it does. */
export function rowsMovedBy(key: string): number | undefined {
  return Object.hasOwn(SCROLL_KEYS, key) ? SCROLL_KEYS[key] : undefined;
}

/** Draws rows of which one is chosen, scrolled so that it is in sight. */
export function drawList(
  canvas: Canvas,
  rect: Rect,
  rows: readonly (readonly [string, string])[],
  chosen: number,
  click: (index: number) => void,
): void {
  const first = Math.max(0, chosen + 1 - rect.height);
  rows.slice(first, first + rect.height).forEach(([left, right], offset) => {
    const index = first + offset;
    const row = { ...below(rect, offset), height: 1 };
    const isChosen = index === chosen;
    drawRow(canvas, row, [`${isChosen ? '▸' : ' '} ${left}`, `${right} `], isChosen ? CHOSEN : {});
    canvas.onClick(row, () => click(index));
  });
}

/** What a menu is made of. */
export interface MenuParts {
  readonly title: string;
  readonly text?: readonly Paragraph[];
  readonly choices: readonly Choice[];
  /** Called before a choice runs, and on Escape. Without it, the menu cannot be left. */
  readonly close?: () => void;
  /** Takes the whole side panel. */
  readonly hidesScores?: boolean;
  /** Starts with nothing chosen, so that an Enter meant for the screen before it does no harm. */
  readonly comesUnasked?: boolean;
}

/** A list of choices in the side panel, which leaves the board in sight. */
export function createMenu(parts: MenuParts): Mode {
  const { title, text = [], choices, close, hidesScores } = parts;
  let chosen = parts.comesUnasked ? -1 : 0;
  const pick = (index: number): void => {
    chosen = index;
    close?.();
    choices[index]!.run();
  };
  const drawPanel = (canvas: Canvas, panel: Rect): void => {
    drawTitle(canvas, panel, title);
    const room = Math.max(0, panel.height - choices.length - 2);
    const lines = wrapAll(text, panel.width).slice(0, room);
    drawLines(canvas, below(panel, 1), lines);
    const rows = choices.map(({ label, key = '' }) => [label, key] as const);
    drawList(canvas, below(panel, lines.length + (lines.length > 0 ? 2 : 1)), rows, chosen, pick);
  };
  return {
    dress: (scene) => ({
      ...scene,
      drawPanel,
      drawHeading: hidesScores ? () => 0 : scene.drawHeading,
      cursor: undefined,
      clickSquare: close,
      clickRack: undefined,
      buttons: [
        ['down', 'Move'],
        ['enter', 'Select'],
        ...(close ? [['escape', 'Back'] as const] : []),
      ],
    }),
    press(key) {
      const byKey = choices.findIndex((choice) => choice.key === key.toLowerCase());
      const step = Math.sign(rowsMovedBy(key) ?? 0);
      if (byKey >= 0) pick(byKey);
      else if (chosen < 0 && (key === 'enter' || step !== 0))
        chosen = step < 0 ? choices.length - 1 : 0;
      else if (step !== 0) chosen = (chosen + step + choices.length) % choices.length;
      else if (key === 'enter') pick(chosen);
      else if (key === 'escape' || key === 'tab') close?.();
    },
  };
}

function drawFrame(canvas: Canvas, { x, y, width, height }: Rect, title: string): void {
  const rule = '─'.repeat(width - 2);
  canvas.write(x, y, `┌${rule}┐`);
  for (let row = 1; row < height - 1; row++) canvas.write(x, y + row, `│${' '.repeat(width - 2)}│`);
  canvas.write(x, y + height - 1, `└${rule}┘`);
  canvas.write(x + 2, y, ` ${truncate(title, width - 6)} `, BOLD);
}

/** Text in a box over the middle of the screen. It scrolls, and any other key closes it. */
export function createReader(title: string, text: readonly Paragraph[], close: () => void): Mode {
  let first = 0;
  const drawOver = (canvas: Canvas): void => {
    // Slivers of the game on either side would only be clutter.
    const width = canvas.width < READER_WIDTH + 16 ? canvas.width : READER_WIDTH;
    const lines = wrapAll(text, width - 4);
    const rows = Math.min(lines.length, canvas.height - 4, 30);
    const box = {
      x: (canvas.width - width) >> 1,
      y: (canvas.height - rows - 3) >> 1,
      width,
      height: rows + 2,
    };
    first = Math.max(0, Math.min(first, lines.length - rows));
    drawFrame(canvas, box, title);
    drawLines(
      canvas,
      { x: box.x + 2, y: box.y + 1, width: width - 4, height: rows },
      lines.slice(first),
    );
    if (first + rows < lines.length)
      canvas.write(box.x + width - 11, box.y + rows + 1, ' ↓ more ', FAINT);
    canvas.onClick({ x: 0, y: 0, width: canvas.width, height: canvas.height }, close);
  };
  return {
    dress: (scene: Scene) => ({
      ...scene,
      drawOver,
      buttons: [
        ['down', 'Scroll'],
        ['escape', 'Back'],
      ],
    }),
    press(key) {
      const rows = rowsMovedBy(key);
      if (rows === undefined) close();
      else first = Math.max(0, first + rows);
    },
  };
}
