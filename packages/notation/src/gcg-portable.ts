// Quackle, Macondo, MAGPIE and Woogles take less than GCG can say. They know the tournament's rules
// alone, and need a rack on every line. So a game that they could open is written as they would
// have it, and notes, which they keep or skip, say what really happened:
//
//   >Bo: AAE -AAE +0 16               a stand-in, with tiles that Bo may have held
//   #note [recorded as] Bo:  -3 +0    the event that it stands for
//   #note [also recorded] …           an event that they would refuse
//   #note [not played] …              the line above is there only for them
//
// gcg-restore.ts reads these back.
import { flattenDict } from '@tilerack/dicts-utils';
import { sortTiles } from '@tilerack/scoring';
import {
  type AdjustmentEvent,
  type ExchangeEvent,
  type Game,
  isTurn,
  rackValue,
  stallLength,
  TOURNAMENT_RULES,
} from '@tilerack/scrabble-utils';
import { formatRemark, type RemarkTag } from './gcg-lines.js';
import { type EventRow, formatRow, type Row } from './gcg-rows.js';
import { formatTiles, parseTiles } from './tiles.js';

/** The scoreless turns at which they end a game. */
const STALL = /* @__PURE__ */ stallLength(TOURNAMENT_RULES, 2);
/** They load the list that `#lexicon` names, so it must be one that they have. */
const THEIR_LISTS =
  /^(CSW|NWL|TWL|OSPD|OSW|CEL|RD|NSF|DISC|FRA|ODS|FISE|FILE(?=\d)|OSPS|DSW)(\d*|_\w+)$/i;

const note = (tag: RemarkTag, value: string): string => `#note ${formatRemark(tag, value)}`;
const isEvent = (row: Row): row is EventRow => typeof row !== 'string';

/** Tiles that a player may have held before an event: the known ones first, and no other's. */
function plausibleTiles({ positions, rules }: Game, at: number, player: number): string[] {
  const { seats, offBoard } = positions[at]!;
  const held = (tile: string): number =>
    seats.reduce((sum, { rack }) => sum + (rack[tile] ?? 0), 0);
  const unseen = Object.entries(offBoard)
    .map(([tile, count]) => [tile, count - held(tile)] as const)
    .sort(([, a], [, b]) => b - a);
  const tiles = [
    ...sortTiles(flattenDict(seats[player]!.rack), rules.tileSet),
    ...unseen.flatMap(([tile, count]) => Array<string>(Math.max(0, count)).fill(tile)),
  ];
  // Someone who has gone out can only borrow.
  return tiles.length > 0 ? tiles : flattenDict(offBoard);
}

function withRack(game: Game, row: EventRow): EventRow {
  if (row.rack) return row;
  return { ...row, rack: formatTiles(plausibleTiles(game, row.at, row.player).slice(0, 1)) };
}

/** With a rack's worth of tiles or fewer left, MAGPIE takes a play of all the known tiles for going out. */
function withTileKept(game: Game, row: EventRow): EventRow {
  const { seats, offBoard, lastPlay } = game.positions[row.at + 1]!;
  const { rackSize, tileSet } = game.rules;
  const usesAll = parseTiles(row.rack, tileSet).length === lastPlay!.placed.length;
  if (!usesAll || seats[row.player]!.tileCount === 0 || flattenDict(offBoard).length > rackSize)
    return row;
  const kept = formatTiles(plausibleTiles(game, row.at + 1, row.player).slice(0, 1));
  return { ...row, rack: row.rack + kept, remarks: [note('rack seen', row.rack), ...row.remarks] };
}

function theirExchange(game: Game, row: EventRow, { tiles, unseen }: ExchangeEvent): EventRow {
  if (game.positions[row.at]!.bagSize < TOURNAMENT_RULES.exchangeLimit)
    return withRack(game, { ...row, action: '-' });
  if (!unseen) return row;
  const count = tiles.length + unseen;
  const shown = parseTiles(row.rack, game.rules.tileSet);
  const rack =
    shown.length >= count ? shown : plausibleTiles(game, row.at, row.player).slice(0, count);
  return { ...row, rack: formatTiles(rack), action: `-${formatTiles(rack.slice(0, count))}` };
}

/** Twice the tiles for going out, which leaves the spread as the box rule has it. */
function theirCount(
  game: Game,
  row: EventRow,
  { type, tiles }: AdjustmentEvent,
): EventRow | undefined {
  const { ending } = game.positions[row.at]!;
  if (tiles.length === 0 || ending !== (type === 'out' ? 'out' : 'stalled')) return undefined;
  const value = rackValue(tiles, game.rules.tileSet);
  return { ...row, score: type === 'out' ? 2 * value : 0 - value };
}

/**
 * The events, by index, of the scoreless turns that would end the game too soon for them. Where play
 * goes on, turns are left out in pairs, so that the right player is next.
 */
function surplusTurns({ events }: Game): Set<number> {
  const surplus = new Set<number>();
  const moves = [...events.entries()].filter(
    ([, event]) => isTurn(event) || event.type === 'withdrawal',
  );
  let run: number[][] = [];
  const endRun = (kept: number): void => {
    for (const at of run.slice(kept).flat()) surplus.add(at);
    run = [];
  };
  const goesOn = (): number => STALL - 2 + (run.length % 2);
  moves.forEach(([at, { type }], index) => {
    if (type === 'withdrawal') run.push([moves[index - 1]![0], at]);
    else if (type !== 'play') run.push([at]);
    else if (moves[index + 1]?.[1].type !== 'withdrawal') endRun(goesOn());
  });
  endRun(events.some(({ type }) => type === 'leftover') ? STALL : goesOn());
  return surplus;
}

/** Turns a game's rows, one by one, into those that the others take. */
class PortableBody {
  readonly rows: Row[] = [];
  readonly #game: Game;
  readonly #nicks: readonly string[];
  readonly #surplus: Set<number>;
  /** The events that they see. */
  readonly #seen: EventRow[] = [];

  constructor(game: Game, nicks: readonly string[]) {
    this.#game = game;
    this.#nicks = nicks;
    this.#surplus = surplusTurns(game);
  }

  add(row: Row): void {
    if (!isEvent(row)) return void this.rows.push(row);
    const theirs = this.#surplus.has(row.at) ? undefined : this.#standIn(row);
    const real = formatRow(row, this.#nicks);
    if (!theirs) return void this.rows.push(note('also recorded', real), ...row.remarks);
    const isExplained = this.#typeOf(row) === 'play' || formatRow(theirs, this.#nicks) === real;
    this.#show(isExplained ? theirs : { ...theirs, remarks: [note('recorded as', real)] });
  }

  #show(row: EventRow): void {
    this.rows.push(row);
    this.#seen.push(row);
  }

  #typeOf(row: EventRow | undefined): string | undefined {
    return row && (row.action === '-' ? 'pass' : this.#game.events[row.at]!.type);
  }

  #standIn(row: EventRow): EventRow | undefined {
    const game = this.#game;
    const event = game.events[row.at]!;
    const lastType = this.#typeOf(this.#seen.at(-1));
    switch (event.type) {
      case 'play':
        return withTileKept(game, row);
      case 'withdrawal':
        return { ...row, rack: this.#seen.at(-1)?.rack ?? row.rack };
      case 'pass':
        return game.positions[row.at]!.ending === 'out' ? undefined : withRack(game, row);
      case 'exchange':
        return theirExchange(game, row, event);
      case 'challenge-bonus':
        return this.#bonus(row);
      case 'out':
      case 'leftover': {
        const count = theirCount(game, row, event);
        if (count && event.type === 'leftover' && lastType !== 'leftover') this.#stall(row.at);
        return count;
      }
      case 'overtime':
        return row.score < 0 && ['out', 'leftover', 'overtime'].includes(lastType ?? '')
          ? withRack(game, row)
          : undefined;
      default:
        return row;
    }
  }

  /** They take a bonus only straight after its play. A challenger's penalty is as good as one. */
  #bonus(row: EventRow): EventRow | undefined {
    const play = this.#seen.findLast((each) => this.#typeOf(each) !== 'out');
    const player = row.score < 0 ? 1 - row.player : row.player;
    if (!play || this.#typeOf(play) !== 'play' || play.player !== player) return undefined;
    if (row.score >= 0 && play === this.#seen.at(-1)) return withRack(this.#game, row);
    const remarks = [note('not played', 'It stands in for a challenge that is recorded below.')];
    const bonus = withRack(this.#game, {
      ...row,
      player,
      rack: '',
      score: Math.abs(row.score),
      remarks,
    });
    this.rows.splice(this.rows.indexOf(play) + 1, 0, bonus);
    this.#seen.splice(this.#seen.indexOf(play) + 1, 0, bonus);
    return undefined;
  }

  /** The box rules end a game after four passes, so two more are needed before racks may count. */
  #stall(at: number): void {
    const types = this.#seen.map((row) => this.#typeOf(row));
    const lastScored = types.findLastIndex(
      (type, i) => type === 'play' && types[i + 1] !== 'withdrawal',
    );
    const idle = types
      .slice(lastScored + 1)
      .filter((type) => type === 'pass' || type === 'exchange' || type === 'withdrawal');
    const remarks = [note('not played', 'The game had ended by its own rules.')];
    for (let turns = idle.length; turns < STALL; turns++) {
      const player = 1 - (this.#seen.at(-1)?.player ?? 1);
      this.#show(withRack(this.#game, { player, rack: '', action: '-', score: 0, at, remarks }));
    }
  }
}

/** Before the first move MAGPIE takes no note, and any number of descriptions. */
function asDescription(row: string): string[] {
  const list = /^#lexicon (.*)/.exec(row)?.[1];
  if (list && !THEIR_LISTS.test(list)) return [`#description [word list] ${list}`];
  if (!/^#note( |$)/.test(row)) return [row];
  const lines = row.slice('#note '.length).split('\n');
  return lines.map((line, at) =>
    `#description [${at ? 'note goes on' : 'note'}] ${line}`.trimEnd(),
  );
}

/** They give `#player1` the first move. */
function swapSeats(rows: readonly Row[]): Row[] {
  const swapped = rows.map((row) =>
    isEvent(row)
      ? row
      : row.replace(/(?<=^#(?:player|rack))[12](?= )/, (seat) => String(3 - Number(seat))),
  );
  const [encoding, second, first, ...rest] = swapped;
  return [encoding!, first!, second!, '#description [seats] swapped', ...rest];
}

/** They take one `#rack`, as the last line. */
function withOneRack(rows: readonly Row[], onTurn: number): Row[] {
  const racks = rows.filter((row): row is string => !isEvent(row) && /^#rack[12] /.test(row));
  if (racks.length < 2) return [...rows];
  return [
    ...rows.slice(0, -2),
    note('other rack', racks[1 - onTurn]!.slice('#rack'.length)),
    racks[onTurn]!,
  ];
}

/** The rows of a standard two-player game, header and all, as the other programs take them. */
export function portableRows(game: Game, rows: readonly Row[], nicks: readonly string[]): Row[] {
  const first = game.setup.firstPlayer ?? 0;
  const body = new PortableBody(game, nicks);
  for (const row of first === 0 ? rows : swapSeats(rows)) body.add(row);
  const all = withOneRack(body.rows, game.onTurn);
  const firstMove = all.findIndex(isEvent);
  return all.flatMap((row, at): Row[] =>
    !isEvent(row) && (firstMove < 0 || at < firstMove) ? asDescription(row) : [row],
  );
}
