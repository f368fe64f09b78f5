import type { Grid } from '../kernel/grid.js';
import type { Kernel } from '../kernel/kernel.js';
import { Cell, Span } from '../kernel/layouts.js';
import { compareMoves, Field } from '../kernel/move-list.js';
import type { Playout } from '../kernel/playout.js';

/** A bit for each row, and one for each column. */
interface Lanes {
  across: number;
  down: number;
}

/** All that decides which plays a lane has, and their scores, besides its anchors. */
const LANE_ARRAYS = ['letters', 'crossLow', 'crossHigh', 'crossBase', 'crossFactor'] as const;

/** Notes the grid as it stands, and makes the function that says which lanes are still so. */
function watchLanes(grid: Grid): () => Lanes {
  const anchors = Array.from({ length: 2 * Cell.Lanes }, (_, lane) => grid.anchors(lane));
  const copies = LANE_ARRAYS.map((name) => grid[name].slice());
  return () => {
    const differences = anchors.map((places, lane) => places ^ grid.anchors(lane));
    copies.forEach((copy, at) => {
      const array = grid[LANE_ARRAYS[at]!];
      for (let cell = 0; cell < Cell.Count; cell++)
        if (copy[cell] !== array[cell]) differences[cell >> Cell.LaneShift] = 1;
    });
    const lanes = { across: 0, down: 0 };
    for (let lane = 0; lane < Cell.Lanes; lane++) {
      if (differences[lane] === 0) lanes.across |= 1 << lane;
      if (differences[Cell.Lanes + lane] === 0) lanes.down |= 1 << lane;
    }
    return lanes;
  };
}

/**
 * Finds one rack's best reply to each of several candidates, sharing the work.
 *
 * The rack is looked up once. And a candidate leaves most lanes (rows and columns) as they were. Say
 * that the best reply to candidate A lies in row 3, and neither A nor B changes row 3. That reply is
 * then open after B too, and no lane that both leave alone has a better one. So after B, only the
 * lanes that A or B changed are searched.
 */
export class FirstReplies {
  readonly #kernel: Kernel;
  readonly #playout: Playout;
  readonly #candidates: readonly Int32Array[];
  /** By candidate: the lanes that it leaves as they were. */
  readonly #unchanged: Lanes[];
  /** By candidate: how many tiles it puts on the board. */
  readonly #played: number[];

  /** The grid must show the position before the candidates, here and in {@link FirstReplies.find}. */
  constructor(kernel: Kernel, playout: Playout, candidates: readonly Int32Array[]) {
    const unchangedLanes = watchLanes(kernel.grid);
    this.#kernel = kernel;
    this.#playout = playout;
    this.#candidates = candidates;
    this.#played = candidates.map((candidate) => candidate[Field.Span]! >> Span.PlayedShift);
    this.#unchanged = candidates.map((candidate) => {
      playout.place(candidate, 0);
      const lanes = unchangedLanes();
      playout.rewind(0);
      return lanes;
    });
  }

  /**
   * The replies of the second player in the deal, in the fields of a move list. There are none
   * where a candidate empties the bag, which changes what the rack is worth, or one has no reply.
   */
  find(): Int32Array | undefined {
    const kernel = this.#kernel;
    const { rules, moves } = kernel;
    const { racks, bag } = this.#playout;
    // Of a rack that is only partly known, the rest is drawn with the replacements.
    const inBag = bag.length - (rules.rackSize - racks[0]!.length);
    if (Math.max(...this.#played) >= inBag) return undefined;
    kernel.rack.load(racks[1]!, racks[1]!.length);
    const search = kernel.searchForRack;
    if (!search) return undefined;
    kernel.valueLeaves();
    search.loadRack(kernel);
    const replies = new Int32Array(this.#candidates.length * Field.Count);
    for (let index = 0; index < this.#candidates.length; index++) {
      moves.reset(1);
      kernel.addExchanges(inBag - this.#played[index]!);
      const settled = this.#recall(index, replies);
      this.#playout.place(this.#candidates[index]!, 0);
      search.searchLanes(kernel, ~settled.across, ~settled.down);
      this.#playout.rewind(0);
      if (moves.count === 0) return undefined;
      for (let field = 0; field < Field.Count; field++)
        replies[index * Field.Count + field] = moves.data[field]!;
    }
    return replies;
  }

  /** Lists the best earlier reply that holds after a candidate, and gives the lanes that cannot beat it. */
  #recall(index: number, replies: Int32Array): Lanes {
    const { moves } = this.#kernel;
    const own = this.#unchanged[index]!;
    for (let earlier = 0; earlier < index; earlier++) {
      const span = replies[earlier * Field.Count + Field.Span]!;
      // An exchange is listed already, if the bag still allows it.
      if (span !== Span.None && liesIn(span, own) && liesIn(span, this.#unchanged[earlier]!))
        moves.addCopy(replies, earlier * Field.Count);
    }
    const settled = { across: 0, down: 0 };
    for (let earlier = 0; earlier < index && moves.count > 0; earlier++) {
      if (compareMoves(moves.data, 0, replies, earlier * Field.Count) > 0) continue;
      settled.across |= own.across & this.#unchanged[earlier]!.across;
      settled.down |= own.down & this.#unchanged[earlier]!.down;
    }
    return settled;
  }
}

function liesIn(span: number, { across, down }: Lanes): boolean {
  const lane = (span & Span.CellMask) >> Cell.LaneShift;
  return ((lane < Cell.Lanes ? across >> lane : down >> (lane - Cell.Lanes)) & 1) === 1;
}
