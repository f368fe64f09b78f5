import { BLANK, isBlank, type TileSet, tileValue } from '@tilerack/scoring';
import type { Canvas, Rect } from '../../terminal/canvas.js';
import type { Style } from '../../terminal/style.js';
import { widthOf } from '../../terminal/text.js';
import { letterStyle, type TileLook, tileStyle } from './theme.js';

export interface TileFace {
  /** Lower case for a blank. */
  readonly tile: string;
  readonly look: TileLook;
  /** 0 or 1; neighbours differ. */
  readonly shade: number;
  /** Shown in place of the value. */
  readonly mark?: string | undefined;
}

function subscript(value: number): string {
  return String(value).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]!);
}

function middleRow({ y, height }: Rect): number {
  return y + ((height - 1) >> 1);
}

/** Fills a square, with a label in its middle. */
export function drawSquare(canvas: Canvas, rect: Rect, label: string, style: Style): void {
  canvas.fill(rect, style);
  const indent = Math.ceil((rect.width - widthOf(label)) / 2);
  canvas.write(rect.x + (rect.width === 2 ? 0 : indent), middleRow(rect), label, style);
}

/** Marks a square without colour. */
export function drawBrackets(canvas: Canvas, rect: Rect, style: Style): void {
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    if (rect.width > 2) canvas.write(rect.x, y, '[', style);
    canvas.write(rect.x + rect.width - 1, y, ']', style);
  }
}

/** Draws a tile: its letter, and its value where there is room. */
export function drawTile(canvas: Canvas, rect: Rect, face: TileFace, tileSet: TileSet): void {
  const { tile, look, shade, mark } = face;
  const style = tileStyle(look, shade, canvas.hasColour);
  const isBracketed = !canvas.hasColour && !style.inverse;
  const blank = tile === BLANK || isBlank(tile);
  const value = tileValue(tile, tileSet);
  const letterWidth = widthOf(tile);
  canvas.fill(rect, style);
  if (isBracketed) drawBrackets(canvas, rect, style);
  let indent = (rect.width - letterWidth) >> 1;
  if (rect.height > 1) {
    const corner = mark ?? String(value);
    canvas.write(rect.x + rect.width - 1 - corner.length, rect.y + rect.height - 1, corner, style);
  } else {
    const small = mark ?? (isBracketed ? '' : subscript(value));
    if (letterWidth + small.length <= rect.width) {
      indent = Math.min(indent, rect.width - letterWidth - small.length);
      canvas.write(rect.x + indent + letterWidth, rect.y, small, style);
    }
  }
  canvas.write(rect.x + indent, middleRow(rect), tile, letterStyle(style, look, blank));
}
