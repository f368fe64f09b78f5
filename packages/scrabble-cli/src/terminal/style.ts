/** A colour of the 256, and the nearest of the basic 16. */
export type Colour = readonly [full: number, basic: number];

/** How text looks. What is left out stays as the user's terminal has it. */
export interface Style {
  readonly ink?: Colour;
  readonly paper?: Colour;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

const ATTRIBUTES = { bold: 1, dim: 2, underline: 4, inverse: 7 } as const;
const INK = 30;
const PAPER = 40;

function colourCode(layer: number, [full, basic]: Colour, depth: number): string {
  if (depth >= 8) return `${layer + 8};5;${full}`;
  return String(basic < 8 ? layer + basic : layer + 60 + basic - 8);
}

/** The escape sequence that sets a style, on a terminal with so many bits of colour. */
export function styleSequence(style: Style, depth: number): string {
  const codes = ['0'];
  for (const [name, code] of Object.entries(ATTRIBUTES)) {
    // With 16 colours, many terminals draw bold black as grey.
    const spoilsInk = name === 'bold' && depth === 4 && style.ink;
    if (style[name as keyof typeof ATTRIBUTES] && !spoilsInk) codes.push(String(code));
  }
  if (depth > 1 && style.ink) codes.push(colourCode(INK, style.ink, depth));
  if (depth > 1 && style.paper) codes.push(colourCode(PAPER, style.paper, depth));
  return `\x1b[${codes.join(';')}m`;
}
