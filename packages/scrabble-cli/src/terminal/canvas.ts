import { type Style, styleSequence } from './style.js';
import { type Glyph, glyphsOf } from './text.js';

/** Columns and rows of the window, from 0. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Cell extends Glyph {
  readonly style: Style;
}

const PLAIN: Style = {};
const SPACE: Cell = { text: ' ', width: 1, style: PLAIN };
/** Follows a wide glyph, which covers it. */
const COVERED: Cell = { text: '', width: 0, style: PLAIN };

/** One frame: what the window shows, and what a click on each part of it does. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly #depth: number;
  readonly #rows: Cell[][];
  readonly #targets: { rect: Rect; action: () => void }[] = [];

  /** @param depth - Bits of colour: 1 for none. */
  constructor(width: number, height: number, depth: number) {
    this.width = width;
    this.height = height;
    this.#depth = depth;
    this.#rows = Array.from({ length: height }, () => Array<Cell>(width).fill(SPACE));
  }

  get hasColour(): boolean {
    return this.#depth > 1;
  }

  /** Draws one line of text, as much as is inside the window, and gives the column after it. */
  write(x: number, y: number, text: string, style = PLAIN): number {
    const row = this.#rows[y];
    for (const glyph of glyphsOf(text)) {
      const end = x + glyph.width;
      if (row && x >= 0 && end <= this.width) {
        // Half of a wide glyph cannot be shown.
        let start = x;
        while (row[start] === COVERED) start--;
        row.fill(SPACE, start, x);
        for (let at = end; row[at] === COVERED; at++) row[at] = SPACE;
        row.fill(COVERED, x, end)[x] = { text: glyph.text, width: glyph.width, style };
      }
      x = end;
    }
    return x;
  }

  fill({ x, y, width, height }: Rect, style = PLAIN): void {
    for (let row = y; row < y + height; row++) this.write(x, row, ' '.repeat(width), style);
  }

  /** Where targets overlap, the later one wins. */
  onClick(rect: Rect, action: () => void): void {
    this.#targets.push({ rect, action });
  }

  click(x: number, y: number): void {
    const covers = (rect: Rect): boolean =>
      x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
    this.#targets.findLast(({ rect }) => covers(rect))?.action();
  }

  /** Each row as text with escape sequences, to be written from its first column. */
  lines(): string[] {
    return this.#rows.map((row) => {
      let line = '';
      let current: Style | undefined;
      row.forEach((cell, x) => {
        if (cell === COVERED) return;
        if (cell.style !== current) line += styleSequence((current = cell.style), this.#depth);
        // Terminals disagree about the width of emoji, so what follows one is placed afresh.
        line +=
          cell.width === 1 && cell.text.length === 1
            ? cell.text
            : `${' '.repeat(cell.width)}\x1b[${x + 1}G${cell.text}\x1b[${x + cell.width + 1}G`;
      });
      return line;
    });
  }
}
