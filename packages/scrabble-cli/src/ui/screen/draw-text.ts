import type { Canvas, Rect } from '../../terminal/canvas.js';
import { fit, widthOf, wrap } from '../../terminal/text.js';
import type { Style } from '../../terminal/style.js';
import type { Button, Paragraph } from './scene.js';
import { CHOSEN, FAINT } from './theme.js';

const KEY_NAMES: Readonly<Record<string, string>> = {
  enter: 'Enter',
  escape: 'Esc',
  backspace: 'Bksp',
  ' ': 'Space',
  down: '↑↓',
  right: '←→',
};

/** Each line as a paragraph of its own. */
export function wrapAll(paragraphs: readonly Paragraph[], width: number): Paragraph[] {
  return paragraphs.flatMap(({ text, style }) =>
    wrap(text, width).map((line) => ({ text: line, style })),
  );
}

/** Draws lines from the top, as many as fit. */
export function drawLines(canvas: Canvas, rect: Rect, lines: readonly Paragraph[]): void {
  lines
    .slice(0, Math.max(0, rect.height))
    .forEach(({ text, style }, row) => canvas.write(rect.x, rect.y + row, text, style));
}

/** Draws a row with something at either end. The left is cut if they would meet. */
export function drawRow(
  canvas: Canvas,
  rect: Rect,
  [left, right]: readonly [string, string],
  style?: Style,
): void {
  const room = rect.width - widthOf(right) - (right ? 1 : 0);
  canvas.write(rect.x, rect.y, `${fit(left, room)}${right && ` ${right}`}`, style);
}

/** Draws a title on a rule. */
export function drawTitle(canvas: Canvas, rect: Rect, title: string): void {
  canvas.write(rect.x, rect.y, '─'.repeat(rect.width), FAINT);
  canvas.write(rect.x, rect.y, fit(`${title} `, Math.min(rect.width, widthOf(title) + 1)));
}

/** What is left of a rectangle under its first rows. */
export function below(rect: Rect, rows: number): Rect {
  return { ...rect, y: rect.y + rows, height: rect.height - rows };
}

/** Draws the keys that work now, each of which can be clicked. */
export function drawButtons(
  canvas: Canvas,
  rect: Rect,
  buttons: readonly Button[],
  press: (key: string) => void,
): void {
  const shown = buttons.map(([key, label]) => ({
    key,
    cap: ` ${KEY_NAMES[key] ?? key} `,
    label: ` ${label}`,
  }));
  const width = (): number =>
    shown.reduce((sum, { cap, label }) => sum + widthOf(cap + label) + 2, -2);
  while (shown.length > 1 && width() > rect.width) shown.splice(-2, 1);
  let { x } = rect;
  for (const { key, cap, label } of shown) {
    const end = canvas.write(canvas.write(x, rect.y, cap, CHOSEN), rect.y, label);
    canvas.onClick({ ...rect, x, width: end - x }, () => press(key));
    x = end + 2;
  }
}
