import { EMPTY, squareName } from '@tilerack/board-utils';
import { countOccurrences, flattenDict } from '@tilerack/dicts-utils';
import {
  BLANK,
  isBlocked,
  isBoardTile,
  rackTileOf,
  sortTiles,
  tileCounts,
} from '@tilerack/scoring';
import { CLASSIC_RULES, createView, type RuleSet, type SeatView } from '@tilerack/scrabble-utils';
import { type Cgp, refuseField } from './cgp.js';
import { NotationError, quote } from './notation-error.js';

function checkBoard({ board }: Cgp, { layout, tileSet }: RuleSet): void {
  const width = layout.rows[0]!.length;
  if (board.length !== layout.rows.length) {
    refuseField('board', `must have ${layout.rows.length} rows, not ${board.length}`);
  }
  board.forEach((line, row) => {
    if (line.length !== width) {
      refuseField('board', `must have ${width} squares in row ${row + 1}, not ${line.length}`);
    }
    line.forEach((tile, col) => {
      if (tile === EMPTY) return;
      const fault = `has ${quote(tile)} at ${squareName({ row, col })}`;
      if (isBlocked(layout, { row, col })) refuseField('board', `${fault}, which takes no tile`);
      if (!isBoardTile(tile, tileSet)) {
        refuseField('board', `${fault}, which is not in the ${tileSet.name} set`);
      }
    });
  });
}

function checkCounts(field: 'board' | 'racks', tiles: string[], { tileSet }: RuleSet): void {
  const inSet = new Map(Object.entries(tileCounts(tileSet)));
  for (const [tile, count] of Object.entries(countOccurrences(tiles))) {
    const most = inSet.get(tile) ?? 0;
    if (count <= most) continue;
    const name = tile === BLANK ? 'the blank' : tile;
    refuseField(field, `makes ${count} of ${name} in all, and the ${tileSet.name} set has ${most}`);
  }
}

/**
 * What the player on turn sees in a position, ready for an engine. The operations are not applied:
 * the caller picks the rules.
 *
 * @throws {@link NotationError} if the position cannot arise under them, naming the field at fault.
 * @category Positions (CGP)
 * @example
 * ```ts
 * const empty = '15/15/15/15/15/15/15/15/15/15/15/15/15/15/15';
 * viewOfCgp(parseCgp(`${empty} AEINRST/ 0/0 0`)).bagSize; // => 86
 * viewOfCgp(parseCgp(`${empty} QQ/ 0/0 0`)); // throws NotationError
 * ```
 */
export function viewOfCgp(cgp: Cgp, rules: RuleSet = CLASSIC_RULES): SeatView {
  if (!cgp?.board) {
    throw new NotationError('The position must be what parseCgp(text) gives.', {
      code: 'bad-argument',
    });
  }
  checkBoard(cgp, rules);
  const played = cgp.board.flatMap((row) => row.filter((tile) => tile !== EMPTY).map(rackTileOf));
  checkCounts('board', played, rules);
  for (const { length } of cgp.racks) {
    if (length <= rules.rackSize) continue;
    refuseField('racks', `has a rack of ${length} tiles, and a rack holds ${rules.rackSize}`);
  }
  checkCounts('racks', [...played, ...cgp.racks.flat()], rules);
  return createView({ ...cgp, rules });
}

/**
 * A position as one seat knows it: that seat's rack and score first, and the other racks empty.
 * CGP takes the first rack for the player on turn. Add any `operations` by spreading.
 *
 * @category Positions (CGP)
 * @example
 * ```ts
 * import { createView } from '@tilerack/scrabble-utils';
 * const view = createView({ racks: [[...'RETINA?'], [...'QI']], scores: [10, 22] });
 * formatCgp(cgpOfView(view)).split(' ').slice(1); // => ['?AEINRT/', '10/22', '0']
 * ```
 */
export function cgpOfView({ rules, board, rack, scores, scorelessTurns }: SeatView): Cgp {
  const own = sortTiles(flattenDict(rack), rules.tileSet);
  return {
    board: board.map((line) => [...line]),
    racks: scores.map((_, seat) => (seat === 0 ? own : [])),
    scores: [...scores],
    scorelessTurns,
  };
}
