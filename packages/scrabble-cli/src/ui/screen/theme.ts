// Squares and tiles set both ink and paper, and all other text sets neither, so the screen reads
// the same on light and dark terminals. No meaning rests on colour alone.
import type { Colour, Style } from '../../terminal/style.js';

/** What a tile is doing. */
export type TileLook = 'plain' | 'last' | 'laid' | 'lacking' | 'cursor';

export const BOLD: Style = { bold: true };
export const FAINT: Style = { dim: true };
export const CHOSEN: Style = { inverse: true, bold: true };

const BLACK: Colour = [16, 0];
const WHITE: Colour = [231, 15];
const BLANK_INK: Colour = [90, 5];

/** Two shades each, which alternate so that neighbours stay apart. */
const TILE_PAPER: Readonly<Record<TileLook, readonly [Colour, Colour]>> = {
  plain: [
    [230, 15],
    [223, 15],
  ],
  last: [
    [221, 11],
    [220, 11],
  ],
  laid: [
    [159, 14],
    [123, 14],
  ],
  lacking: [
    [250, 7],
    [248, 7],
  ],
  cursor: [
    [51, 14],
    [51, 14],
  ],
};

const WITHOUT_COLOUR: Readonly<Record<TileLook, Style>> = {
  plain: { inverse: true },
  last: { inverse: true },
  laid: { bold: true },
  lacking: { dim: true },
  cursor: { inverse: true },
};

const SQUARES: Readonly<Record<string, Style>> = {
  '2L': { paper: [67, 6], ink: [195, 0] },
  '3L': { paper: [25, 4], ink: [153, 7] },
  '4L': { paper: [55, 4], ink: [189, 15] },
  '2W': { paper: [132, 5], ink: [225, 7] },
  '3W': { paper: [124, 1], ink: [224, 7] },
  '4W': { paper: [130, 1], ink: [230, 15] },
};
const PLAIN_SQUARES: readonly Style[] = [
  { paper: [236, 0], ink: [240, 8] },
  { paper: [237, 0], ink: [241, 8] },
];

/** @param shade - 0 or 1. */
export function tileStyle(look: TileLook, shade: number, hasColour: boolean): Style {
  return hasColour ? { paper: TILE_PAPER[look][shade], ink: BLACK } : WITHOUT_COLOUR[look];
}

/** The letter on a tile of that style. The last play is underlined. */
export function letterStyle(tile: Style, look: TileLook, isBlank: boolean): Style {
  const ink = isBlank && tile.ink ? BLANK_INK : tile.ink;
  return { ...tile, ink, bold: look !== 'lacking', underline: look === 'last' };
}

/** An empty square, by the name of its premium. */
export function squareStyle(premium: string, shade: number, hasColour: boolean): Style {
  if (!hasColour) return premium ? {} : FAINT;
  return SQUARES[premium] ?? PLAIN_SQUARES[shade]!;
}

/** A square that a hint points at. */
export const POINTED_AT: Style = { paper: WHITE, ink: BLACK };
