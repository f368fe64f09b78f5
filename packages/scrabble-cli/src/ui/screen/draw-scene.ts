import type { Square } from '@tilerack/board-utils';
import type { Canvas, Rect } from '../../terminal/canvas.js';
import { drawBoard } from './draw-board.js';
import { below, drawButtons, drawLines, wrapAll } from './draw-text.js';
import { drawSquare, drawTile } from './draw-tile.js';
import { LABELS, layOutTable, type TableLayout } from './layout.js';
import type { Scene } from './scene.js';
import { FAINT, tileStyle } from './theme.js';

function drawRack(canvas: Canvas, { rack: area, board, square }: TableLayout, scene: Scene): void {
  const indent = area.x === board.x ? LABELS.width : 0;
  const room = area.width - indent;
  const { rackSize, tileSet } = scene.rules;
  const pitch = Math.max(
    2,
    Math.min(Math.max(square.width, 4) + 1, Math.floor((room + 1) / rackSize)),
  );
  const width = pitch > 3 ? pitch - 1 : pitch;
  const left = area.x + indent + Math.max(0, (room - pitch * rackSize + 1) >> 1);
  scene.rack.forEach(({ tile, state }, index) => {
    const rect: Rect = { x: left + index * pitch, y: area.y, width, height: area.height };
    const shade = width === pitch ? index % 2 : 1;
    if (state === 'away') return drawSquare(canvas, rect, '·', FAINT);
    if (state === 'hidden') return canvas.fill(rect, tileStyle('plain', shade, canvas.hasColour));
    const isPicked = state === 'picked';
    const mark = isPicked ? '✗' : undefined;
    drawTile(canvas, rect, { tile, look: isPicked ? 'laid' : 'plain', shade, mark }, tileSet);
    canvas.onClick(rect, () => scene.clickRack?.(index));
  });
}

/** Makes the function that draws scenes. It remembers how far the board is scrolled. */
export function createScenePainter(
  press: (key: string) => void,
): (canvas: Canvas, scene: Scene) => void {
  let corner: Square = { row: 0, col: 0 };
  return (canvas, scene) => {
    const layout = layOutTable(canvas, scene.rules);
    const { side, message } = layout;
    corner = drawBoard(canvas, layout, scene, corner);
    drawRack(canvas, layout, scene);
    drawLines(canvas, message, wrapAll(scene.message, message.width).slice(-message.height));
    scene.drawPanel(canvas, below(side, scene.drawHeading(canvas, side)));
    scene.drawOver?.(canvas);
    drawButtons(canvas, layout.buttons, scene.buttons, press);
  };
}
