// A terminal's screen as a picture.
import type { IBufferCell, Terminal } from '@xterm/headless';

/** The terminal's own two colours. */
export interface Scheme {
  readonly ink: string;
  readonly paper: string;
}

export const DARK: Scheme = { ink: '#dcdcdc', paper: '#16181d' };

const CELL = { width: 9, height: 19, baseline: 14, fontSize: 15 };
const MARGIN = 12;
const BASIC = '000 c00 0a0 cc0 22d c0c 0cc ddd 777 f00 0f0 ff0 55f f0f 0ff fff'.split(' ');

function paletteColour(index: number): string {
  if (index < 16) return `#${BASIC[index]}`;
  const level = (step: number): number => (step % 6 === 0 ? 0 : 55 + 40 * (step % 6));
  const parts = [36, 6, 1].map((unit) =>
    index >= 232 ? 8 + 10 * (index - 232) : level(Math.floor((index - 16) / unit)),
  );
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

function coloursOf(cell: IBufferCell, scheme: Scheme): Scheme {
  const ink = cell.isFgDefault() ? scheme.ink : paletteColour(cell.getFgColor());
  const paper = cell.isBgDefault() ? scheme.paper : paletteColour(cell.getBgColor());
  return cell.isInverse() ? { ink: paper, paper: ink } : { ink, paper };
}

function textAttributes(cell: IBufferCell, ink: string): string {
  const bold = cell.isBold() ? ' font-weight="bold"' : '';
  return `fill="${ink}"${bold}${cell.isDim() ? ' opacity=".55"' : ''}`;
}

/** Every character is given its own place, so the picture holds with any font. */
export function screenToSvg(screen: Terminal, scheme: Scheme): string {
  const fills = new Map<string, string>();
  const texts: string[] = [];
  for (let row = 0; row < screen.rows; row++) {
    const line = screen.buffer.active.getLine(row)!;
    const y = MARGIN + row * CELL.height;
    const runs = new Map<string, { places: number[]; text: string }>();
    for (let col = 0; col < screen.cols; col++) {
      const cell = line.getCell(col)!;
      const x = MARGIN + col * CELL.width;
      const { ink, paper } = coloursOf(cell, scheme);
      const box = `M${x} ${y}h${CELL.width}v${CELL.height}h-${CELL.width}z`;
      if (paper !== scheme.paper) fills.set(paper, (fills.get(paper) ?? '') + box);
      if (cell.isUnderline())
        texts.push(`<path stroke="${ink}" d="M${x} ${y + CELL.baseline + 2.5}h${CELL.width}"/>`);
      if (cell.getChars().trim() === '') continue;
      const attributes = textAttributes(cell, ink);
      const run = runs.get(attributes) ?? { places: [], text: '' };
      runs.set(attributes, { places: [...run.places, x], text: run.text + cell.getChars() });
    }
    for (const [attributes, { places, text }] of runs) {
      const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      texts.push(
        `<text x="${places.join(' ')}" y="${y + CELL.baseline}" ${attributes}>${escaped}</text>`,
      );
    }
  }
  const [width, height] = [
    screen.cols * CELL.width + 2 * MARGIN,
    screen.rows * CELL.height + 2 * MARGIN,
  ];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="${CELL.fontSize}" style="font-variant-ligatures:none">`,
    `<rect width="100%" height="100%" rx="8" fill="${scheme.paper}"/>`,
    ...[...fills].map(
      ([colour, path]) => `<path fill="${colour}" shape-rendering="crispEdges" d="${path}"/>`,
    ),
    ...texts,
    '</svg>\n',
  ].join('\n');
}
