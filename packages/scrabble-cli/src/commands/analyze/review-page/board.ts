import type { PlacedTile } from '@tilerack/scoring';
import { fill, svg } from './elements.js';
import type { BoardDesign } from './page-data.js';

const SIDE = 40;
const GUTTER = 22;

/** Tiles drawn in one style, which is a class in the style sheet. */
export interface Layer {
  readonly style: 'old' | 'played' | 'ghost' | 'offered';
  readonly tiles: readonly PlacedTile[];
}

function at(row: number, col: number): string {
  return `translate(${col * SIDE} ${row * SIDE})`;
}

function face(): SVGElement {
  return svg('rect', { x: 1.5, y: 1.5, width: SIDE - 3, height: SIDE - 3, rx: 5 });
}

function drawTile(
  { row, col, tile }: PlacedTile,
  style: string,
  { values }: BoardDesign,
): SVGElement {
  const value = values[tile];
  const isBlank = value === undefined;
  const size = (tile.length > 1 ? 17 : 24) - (isBlank ? 3 : 0);
  return svg(
    'g',
    { class: `tile ${style}${isBlank ? ' blank' : ''}`, transform: at(row, col) },
    face(),
    isBlank && svg('circle', { cx: 20, cy: 20, r: 15.5 }),
    svg(
      'text',
      { x: isBlank ? 20 : 18, y: (isBlank ? 20 : 18) + size * 0.36, 'font-size': size },
      tile.toUpperCase(),
    ),
    !isBlank && svg('text', { class: 'value', x: 36.5, y: 35.5 }, String(value)),
  );
}

function drawSquares({ squares, columns, start }: BoardDesign): SVGElement {
  const label = (text: string, x: number, y: number): SVGElement =>
    svg('text', { class: 'coordinate', x, y }, text);
  const square = (kind: string, row: number, col: number): SVGElement => {
    const isStart = start?.row === row && start.col === col;
    const text = isStart ? '★' : kind.length === 2 && kind;
    const place = { x: 20, y: isStart ? 28 : 24.5, 'font-size': isStart ? 24 : 13 };
    return svg(
      'g',
      { class: `square ${kind}`, transform: at(row, col) },
      face(),
      text && svg('text', place, text),
    );
  };
  return svg(
    'g',
    {},
    ...columns.map((name, col) => label(name, (col + 0.5) * SIDE, -6)),
    ...squares.map((_, row) => label(String(row + 1), -GUTTER / 2, (row + 0.5) * SIDE + 5)),
    ...squares.flatMap((line, row) => line.map((kind, col) => square(kind, row, col))),
  );
}

/** The board, and the function that puts tiles on it, with words for those who cannot see them. */
export function createBoard(design: BoardDesign): {
  element: SVGElement;
  show(layers: readonly Layer[], description: string): void;
} {
  const [width, height] = [design.columns, design.squares].map(
    ({ length }) => length * SIDE + GUTTER + 4,
  );
  const tiles = svg('g');
  const viewBox = `${-GUTTER} ${-GUTTER} ${width} ${height}`;
  const element = svg('svg', { class: 'board', role: 'img', viewBox }, drawSquares(design), tiles);
  return {
    element,
    show(layers, description) {
      element.setAttribute('aria-label', description);
      fill(
        tiles,
        ...layers.flatMap((layer) =>
          layer.tiles.map((tile) => drawTile(tile, layer.style, design)),
        ),
      );
    },
  };
}

/** A rack's known tiles. */
export function drawRack(rack: readonly string[], design: BoardDesign): SVGElement {
  const width = Math.max(1, rack.length) * SIDE;
  const label = `Rack: ${rack.map((tile) => (tile === '?' ? 'blank' : tile)).join(' ')}`;
  return svg(
    'svg',
    {
      class: 'rack',
      role: 'img',
      'aria-label': label,
      viewBox: `0 0 ${width} ${SIDE}`,
      width: 0.85 * width,
    },
    ...rack.map((tile, col) => drawTile({ row: 0, col, tile }, 'old', design)),
  );
}
