import { EMPTY, type Square, squareName } from '@tilerack/board-utils';
import { BLANK, premiumAt, type TileSet, tileValue } from '@tilerack/scoring';
import { type Draft, isAt } from './draft.js';

export const byId = (id: string): HTMLElement => document.getElementById(id)!;

function drawTile(tile: string, tileSet: TileSet): HTMLElement {
  const button = document.createElement('button');
  button.className = 'tile';
  button.textContent = tile.toUpperCase();
  button.dataset.value = String(tileValue(tile, tileSet) || '');
  return button;
}

function drawEmpty({ view }: Draft, square: Square): HTMLElement {
  const button = document.createElement('button');
  const { letter, word } = premiumAt(view.rules.layout, square);
  button.textContent = word > 1 ? `${word}W` : letter > 1 ? `${letter}L` : '';
  button.dataset.premium = button.textContent;
  return button;
}

function drawSquare(draft: Draft, square: Square): HTMLElement {
  const { board, rules, lastPlay } = draft.view;
  const laid = draft.laid.find((tile) => isAt(tile, square));
  const tile = laid?.tile ?? board[square.row]![square.col]!;
  const button = tile === EMPTY ? drawEmpty(draft, square) : drawTile(tile, rules.tileSet);
  button.title = squareName(square);
  button.tabIndex = -1;
  if (laid) button.classList.add('laid');
  if (lastPlay?.placed.some((at) => isAt(at, square))) button.classList.add('last');
  if (isAt(draft.cursor, square)) button.dataset.cursor = draft.direction;
  button.onclick = () => draft.point(square);
  return button;
}

function drawRackTile(draft: Draft, tile: string): HTMLElement {
  const button = drawTile(tile, draft.view.rules.tileSet);
  button.onclick = () => {
    const letter = tile === BLANK ? prompt('The blank stands for:')?.trim().toLowerCase() : tile;
    if (letter && /^[a-z]$/i.test(letter)) draft.lay(letter);
  };
  return button;
}

/** Draws the scores, the board and the rack. */
export function draw(draft: Draft): void {
  const { board, scores, bagSize } = draft.view;
  const squares = board.flatMap((line, row) => line.map((_, col) => ({ row, col })));
  byId('scores').textContent = `You ${scores[0]} · Expert ${scores[1]} · ${bagSize} in the bag`;
  byId('board').replaceChildren(...squares.map((square) => drawSquare(draft, square)));
  byId('rack').replaceChildren(...draft.rack.map((tile) => drawRackTile(draft, tile)));
}
