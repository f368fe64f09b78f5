import { ENGLISH_TILES } from '@tilerack/scoring';
import { rowsMovedBy } from '../screen/dialog.js';
import { drawButtons, drawLines, wrapAll } from '../screen/draw-text.js';
import { drawTile } from '../screen/draw-tile.js';
import type { Button } from '../screen/scene.js';
import { BOLD, CHOSEN, FAINT } from '../screen/theme.js';
import type { Canvas, Rect } from '../../terminal/canvas.js';
import { isCharacter } from '../../terminal/input.js';
import type { View } from '../../terminal/terminal.js';
import { fit, truncate } from '../../terminal/text.js';

/** One row of a form: something to do, or something to set. */
export interface Field {
  readonly label: string;
  /** Shown under the form while the row is chosen. */
  readonly about: string;
  readonly value?: string;
  /** Enter, or a click. */
  run?(): void;
  /** The left and right arrows, as -1 and 1. */
  step?(by: number): void;
  /** Characters; none means Backspace. `isFresh` until the row's text has been touched. */
  edit?(typed: string | undefined, isFresh: boolean): void;
}

const TITLE = 'TILERACK';
const WIDTH = 47;
const LABEL_WIDTH = 14;
/** A window of this height has room for the large title. */
const TALL = 24;
/** Under the title, the rows that are not fields: gaps, the line about one, and the buttons. */
const OTHER_ROWS = 7;

function drawTitleTiles(canvas: Canvas, { x, y, height }: Rect): void {
  [...TITLE].forEach((tile, at) => {
    const rect = { x: x + at * 6, y, width: 5, height };
    drawTile(canvas, rect, { tile, look: 'plain', shade: 1 }, ENGLISH_TILES);
  });
}

/** A screen of rows under the game's name. Enter on a setting does what the `start` row does. */
export class Form implements View {
  /** What went wrong, until the next key. */
  trouble: string | undefined;
  readonly #fields: () => readonly Field[];
  readonly #escape: Button;
  readonly #back: () => void;
  readonly #start: () => void;
  readonly #startLabel: string;
  #chosen = 0;
  #isFresh = true;

  constructor(parts: {
    fields: () => readonly Field[];
    start: () => void;
    back: () => void;
    backLabel: string;
    /** By default `Play`. */
    startLabel?: string;
  }) {
    this.#fields = parts.fields;
    this.#start = parts.start;
    this.#startLabel = parts.startLabel ?? 'Play';
    this.#back = parts.back;
    this.#escape = ['escape', parts.backLabel];
  }

  draw(canvas: Canvas): void {
    const fields = this.#fields();
    // A row may have gone since the last frame.
    this.#chosen = Math.min(this.#chosen, fields.length - 1);
    const field = fields[this.#chosen]!;
    const x = (canvas.width - WIDTH) >> 1;
    let y = Math.max(0, (canvas.height - TALL) >> 1);
    const titleHeight = canvas.height < TALL ? 1 : 3;
    drawTitleTiles(canvas, { x, y, width: WIDTH, height: titleHeight });
    y += titleHeight;
    const room = canvas.height - y - OTHER_ROWS;
    const first = Math.max(0, this.#chosen + 1 - room);
    fields.forEach((each, index) => {
      if (index < first || index >= first + room) return;
      const startsGroup = index === first || !each.run !== !fields[index - 1]!.run;
      y += startsGroup ? 1 : 0;
      this.#drawField(canvas, { x, y: y++, width: WIDTH, height: 1 }, each, index);
    });
    if (first + room < fields.length) canvas.write(x + 2, y, '↓ more', FAINT);
    const buttons: Button[] = [
      ['down', 'Move'],
      ...(field.step ? [['right', 'Change'] as const] : []),
      ['enter', field.run ? 'Go' : this.#startLabel],
      this.#escape,
    ];
    const wide = { x: 1, width: canvas.width - 2 };
    const column = this.trouble ? wide : { x, width: WIDTH };
    const lines = wrapAll(
      this.trouble?.split('\n').map((text) => ({ text, style: BOLD })) ?? [{ text: field.about }],
      column.width,
    );
    const buttonRow = Math.min(canvas.height - 1, y + 2 + Math.max(2, lines.length));
    drawLines(canvas, { ...column, y: y + 1, height: buttonRow - y - 1 }, lines);
    drawButtons(canvas, { x, y: buttonRow, width: canvas.width - x, height: 1 }, buttons, (key) =>
      this.press(key),
    );
  }

  press(key: string): void {
    this.trouble = undefined;
    const fields = this.#fields();
    const field = fields[this.#chosen]!;
    const rows = key === 'tab' ? 1 : Math.sign(rowsMovedBy(key) ?? 0);
    if (rows !== 0) this.#choose((this.#chosen + rows + fields.length) % fields.length);
    else if (key === 'enter') (field.run ?? this.#start)();
    else if (key === 'escape') this.#back();
    else if (key === 'left' || key === 'right') {
      field.step?.(key === 'left' ? -1 : 1);
      this.#isFresh = true;
    } else if (key === 'backspace') this.#edit(undefined);
    else if (isCharacter(key) && field.edit) this.#edit(key);
    else if (key === ' ') field.step?.(1);
    else if (key === 'q') this.#back();
  }

  paste(text: string): void {
    this.#edit(text.trim());
  }

  #edit(typed: string | undefined): void {
    this.#fields()[this.#chosen]!.edit?.(typed, this.#isFresh);
    this.#isFresh = false;
  }

  #choose(index: number): void {
    this.#chosen = index;
    this.#isFresh = true;
  }

  #drawField(canvas: Canvas, rect: Rect, field: Field, index: number): void {
    const isChosen = index === this.#chosen;
    const style = isChosen ? CHOSEN : field.run ? BOLD : {};
    const caret = isChosen && field.edit ? '_' : '';
    const value = truncate(field.value ?? '', rect.width - LABEL_WIDTH - 8) + caret;
    const shown = field.step ? `‹ ${value} ›` : `  ${value}`;
    const text = field.run ? field.label : fit(field.label, LABEL_WIDTH) + shown;
    canvas.write(
      rect.x,
      rect.y,
      fit(`${isChosen ? '▸' : ' '} ${text}`, rect.width),
      !isChosen && field.value === '' ? FAINT : style,
    );
    const click = (act: () => void) => (): void => {
      this.trouble = undefined;
      this.#choose(index);
      act();
    };
    canvas.onClick(
      rect,
      click(() => (field.run ? field.run() : field.edit || field.step?.(1))),
    );
    if (field.step)
      canvas.onClick(
        { ...rect, x: rect.x + LABEL_WIDTH + 1, width: 3 },
        click(() => field.step?.(-1)),
      );
  }
}
