import type { RuleSet } from '@tilerack/scrabble-utils';
import type { Rect } from '../../terminal/canvas.js';
import { widthOf } from '../../terminal/text.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where the parts of a game go in the window. */
export interface TableLayout {
  /** One square of the board. */
  readonly square: Size;
  /** The board with its labels. It may hold fewer squares than there are, and then it scrolls. */
  readonly board: Rect;
  readonly rack: Rect;
  readonly side: Rect;
  readonly message: Rect;
  readonly buttons: Rect;
}

/** The room for row numbers and column letters. */
export const LABELS: Size = { width: 3, height: 1 };
const GAP = 2;
const SIDE = { least: 25, withRack: 44, most: 52 };
/** Rows under the board, beside the rack's own: for gaps, the message and the buttons. */
const BELOW = { least: 3, scrolling: 5, roomy: 6, most: 8 };
const MESSAGE_BESIDE = 8;
const LARGE_SQUARES: readonly Size[] = [
  { width: 7, height: 3 },
  { width: 5, height: 2 },
];

function boardSize(square: Size, rows: number, cols: number): Size {
  return {
    width: LABELS.width + cols * square.width,
    height: LABELS.height + rows * square.height,
  };
}

/** Centres the board and the side panel, in a block of so many rows. */
function frame(window: Size, board: Size, height: number): { board: Rect; side: Rect; all: Rect } {
  const sideWidth = Math.min(SIDE.most, window.width - board.width - GAP);
  const width = board.width + GAP + sideWidth;
  const x = (window.width - width) >> 1;
  const y = (window.height - height) >> 1;
  return {
    board: { x, y, ...board },
    side: { x: x + board.width + GAP, y, width: sideWidth, height: board.height },
    all: { x, y, width, height },
  };
}

function rackBelow(window: Size, square: Size, size: Size): TableLayout {
  // A small board still leaves the side panel its rows.
  const top = Math.max(size.height, Math.min(16, window.height - square.height - BELOW.scrolling));
  const below = Math.min(BELOW.most, window.height - top - square.height);
  const { board, side, all } = frame(window, size, top + square.height + below);
  const [gapAbove, gapBelow] = [Number(below >= BELOW.scrolling), Number(below >= BELOW.roomy)];
  const rack = { ...board, y: all.y + top + gapAbove, height: square.height };
  const messageTop = rack.y + rack.height + gapBelow;
  const buttons = {
    ...all,
    x: all.x + 1,
    width: all.width - 1,
    y: all.y + all.height - 1,
    height: 1,
  };
  const message = { ...buttons, y: messageTop, height: buttons.y - messageTop };
  return {
    square,
    board,
    rack,
    side: { ...side, height: rack.y + rack.height - side.y },
    message,
    buttons,
  };
}

function rackBeside(window: Size, square: Size, size: Size): TableLayout {
  const { board, side, all } = frame(window, size, size.height + 2);
  const message = { ...side, y: side.y + side.height - MESSAGE_BESIDE, height: MESSAGE_BESIDE };
  const rack = { ...side, y: message.y - square.height - 1, height: square.height };
  const buttons = {
    ...all,
    x: all.x + LABELS.width,
    width: all.width - LABELS.width,
    y: all.y + all.height - 1,
    height: 1,
  };
  return { square, board, rack, side: { ...side, height: rack.y - side.y - 1 }, message, buttons };
}

/** Takes the largest squares at which the whole board fits, or else shows as much of it as does. */
export function layOutTable(window: Size, { layout, tileSet, rackSize }: RuleSet): TableLayout {
  const [rows, cols] = [layout.rows.length, layout.rows[0]!.length];
  const longestTile = Math.max(...tileSet.tiles.map(({ tile }) => widthOf(tile)));
  // The rack lies under the board, so a narrow board takes as much room as the rack.
  const withRack = (size: Size): Size => ({
    ...size,
    width: Math.max(
      size.width,
      Math.min(rackSize * 4 + LABELS.width, window.width - GAP - SIDE.least),
    ),
  });
  for (const square of LARGE_SQUARES) {
    const size = withRack(boardSize(square, rows, cols));
    const spare = { width: window.width - size.width - GAP, height: window.height - size.height };
    if (spare.width >= SIDE.least + 4 && spare.height >= square.height + BELOW.roomy) {
      return rackBelow(window, square, size);
    }
    if (spare.width >= SIDE.withRack && spare.height >= 2 && size.height >= 30) {
      return rackBeside(window, square, size);
    }
  }
  const room = window.width - GAP - SIDE.least - LABELS.width;
  const width = Math.max(longestTile, cols * 3 <= room || cols > 26 ? 3 : 2);
  const square = { width, height: 1 };
  const roomForRows = (below: number): number => window.height - LABELS.height - 1 - below;
  const shownRows = rows <= roomForRows(BELOW.least) ? rows : roomForRows(BELOW.scrolling);
  const shownCols = Math.min(cols, Math.floor(room / width));
  return rackBelow(window, square, withRack(boardSize(square, shownRows, shownCols)));
}
