import { EMPTY, type ReadonlyBoard, ValueError } from '@tilerack/board-utils';
import { countOccurrences, type Counts, flattenDict } from '@tilerack/dicts-utils';
import { BLANK, rackTileOf, tileCounts } from '@tilerack/scoring';
import { CLASSIC_RULES } from './built-in-rules.js';
import type { JudgedPlay } from './judge-play.js';
import { playersFrom, type Position, startingPosition, tilesOutside } from './position.js';
import { countTiles } from './rack.js';
import { allowsChallenges, type RuleSet } from './rule-set.js';

/**
 * What a person in one seat can see: never another rack, never the bag. It is plain data, with
 * its own copy of the board and the rack, so trying a move out on them leaves the game alone.
 */
export interface SeatView {
  /** The rules. */
  readonly rules: RuleSet;
  /** Upper case is a tile, lower case a blank. */
  readonly board: ReadonlyBoard;
  /** This player's tiles, as far as they are known. */
  readonly rack: Readonly<Counts>;
  /** The tiles in the bag and on the other racks together. A count may be 0. */
  readonly unseen: Readonly<Counts>;
  /** How many tiles the bag holds. */
  readonly bagSize: number;
  /** The scores of those still playing: this player's, then the others' in turn order. */
  readonly scores: readonly number[];
  /** How many tiles each holds, in the same order. */
  readonly tileCounts: readonly number[];
  /** How many turns have been taken. */
  readonly turns: number;
  /** How many of the last turns scored nothing. */
  readonly scorelessTurns: number;
  /** How many of the last turns were passes. */
  readonly passes: number;
  /** How many of this player's last turns were exchanges. */
  readonly exchanges: number;
  /** The last turn's play, while it is on the board. */
  readonly lastPlay: JudgedPlay | undefined;
  /** Whether this player may challenge it now. */
  readonly canChallenge: boolean;
  /** Whether play has stopped, leaving only a challenge or a pass. */
  readonly playHasStopped: boolean;
}

/** Whether the player on turn may challenge the last play. */
export function isChallengeable({ lastPlay, settled }: Position, rules: RuleSet): boolean {
  return allowsChallenges(rules) && lastPlay !== undefined && !lastPlay.challenged && !settled;
}

/**
 * What one player sees of a position; by default the player on turn.
 *
 * @example
 * ```ts
 * const game = new Game({ players: ['Ann', 'Bo'] });
 * viewOf(game.position, CLASSIC_RULES, 1).bagSize; // => 86
 * ```
 */
export function viewOf(position: Position, rules: RuleSet, player = position.onTurn): SeatView {
  const seat = position.seats[player];
  if (!seat) throw new ValueError(`There is no player ${player + 1}.`);
  const others = playersFrom(position, player).filter((other) => other !== player);
  const seats = [seat, ...others.map((other) => position.seats[other]!)];
  const last = position.lastPlay;
  const board = position.board.map((line) => line.slice());
  return {
    rules,
    board,
    rack: countOccurrences(flattenDict(seat.rack)),
    unseen: tilesOutside(position, [seat]),
    bagSize: position.bagSize,
    scores: seats.map(({ score }) => score),
    tileCounts: seats.map(({ tileCount }) => tileCount),
    turns: position.turns,
    scorelessTurns: position.scorelessTurns,
    passes: position.passes,
    exchanges: seat.exchanges,
    // Named field by field, because the position before it shows every rack.
    lastPlay: last && {
      play: last.play,
      placed: last.placed,
      board,
      words: last.words,
      bonus: last.bonus,
      score: last.score,
    },
    canChallenge: player === position.onTurn && isChallengeable(position, rules),
    playHasStopped: position.ending !== undefined,
  };
}

/** A position that stands alone, with no game behind it. */
export interface Diagram {
  /** By default the classic rules. */
  readonly rules?: RuleSet;
  /** By default empty. */
  readonly board?: ReadonlyBoard;
  /** The tiles known on each rack, the player on turn first. `?` is a blank. */
  readonly racks: readonly (readonly string[])[];
  /** In the same order; by default 0. */
  readonly scores?: readonly number[];
  /**
   * How many of the last turns scored nothing. With at most one tile in the bag they are taken for
   * passes, and otherwise for exchanges.
   */
  readonly scorelessTurns?: number;
}

/** Racks are full while the bag lasts. After that, one that is given is taken as whole. */
function rackSizes(
  racks: readonly (readonly string[])[],
  offBoard: number,
  full: number,
): number[] {
  if (offBoard > racks.length * full) return racks.map(() => full);
  let spare = offBoard - racks.flat().length;
  const sizes = racks.map((rack) => rack.length);
  const order = [...sizes.keys()]
    .reverse()
    .sort((a, b) => Math.sign(sizes[a]!) - Math.sign(sizes[b]!));
  for (const player of order) {
    const added = Math.min(spare, full - sizes[player]!);
    sizes[player]! += added;
    spare -= added;
  }
  return sizes;
}

/**
 * What the player on turn sees in a position that stands alone. The bag is what is left over.
 *
 * @throws `ValueError` if the board is not the rules' size, a rack is too long, or there are more
 * of a tile than the set holds.
 * @example
 * ```ts
 * createView({ racks: [[...'RETINA?']] }).unseen.E; // => 11
 * ```
 */
export function createView(diagram: Diagram): SeatView {
  const { rules = CLASSIC_RULES, scorelessTurns = 0 } = diagram;
  const racks = diagram.racks.length < 2 ? [diagram.racks[0] ?? [], []] : diagram.racks;
  const start = startingPosition({
    rules,
    players: racks.map(() => ''),
    seed: 0,
    racks: 'recorded',
  });
  const { board = start.board } = diagram;
  const [rows, cols] = [start.board.length, start.board[0]!.length];
  if (board.length !== rows || board.some((line) => line.length !== cols)) {
    throw new ValueError(`The board must have ${rows} rows of ${cols} squares.`);
  }
  if (racks.some((rack) => rack.length > rules.rackSize)) {
    throw new ValueError(`A rack holds at most ${rules.rackSize} tiles.`);
  }
  const played = board.flatMap((line) => line.filter((tile) => tile !== EMPTY).map(rackTileOf));
  const inSet = new Map(Object.entries(tileCounts(rules.tileSet)));
  for (const [tile, count] of Object.entries(countOccurrences([...played, ...racks.flat()]))) {
    if (count <= (inSet.get(tile) ?? 0)) continue;
    const name = tile === BLANK ? 'the blank' : tile;
    throw new ValueError(
      `The position has ${count} of ${name}, and the set ${inSet.get(tile) ?? 0}.`,
    );
  }
  const offBoard = { ...start.offBoard };
  for (const tile of played) offBoard[tile]!--;
  const total = countTiles(offBoard);
  const sizes = rackSizes(racks, total, rules.rackSize);
  const seats = start.seats.map((seat, player) => ({
    ...seat,
    rack: countOccurrences(racks[player]!),
    tileCount: sizes[player]!,
    score: diagram.scores?.[player] ?? 0,
  }));
  const bagSize = total - sizes.reduce((sum, size) => sum + size);
  const passes = bagSize > 1 ? 0 : scorelessTurns;
  return viewOf({ ...start, board, seats, offBoard, bagSize, scorelessTurns, passes }, rules);
}
