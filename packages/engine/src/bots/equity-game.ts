// A whole game between `equity` bots in the kernel's own numbers. Making views, moves and positions
// for the referee would take longer than finding the moves.
import { createBoard, ValueError } from '@tilerack/board-utils';
import { tileCounts } from '@tilerack/scoring';
import { idleTurnsLeft, type Random, type RuleSet, seededRandom } from '@tilerack/scrabble-utils';
import { checkEngine, checkSeed } from '../arguments.js';
import type { Engine } from '../engine.js';
import type { Kernel } from '../kernel/kernel.js';
import { Span } from '../kernel/layouts.js';
import { Field } from '../kernel/move-list.js';
import { Playout } from '../kernel/playout.js';
import { mayExchange } from './stuck.js';

/**
 * How a game came out. Each list is by seat, or of seats.
 *
 * @category Bots
 */
export interface GameResult {
  /** The totals, with the racks counted. */
  readonly scores: readonly number[];
  /** Who won: several in a tie. */
  readonly winners: readonly number[];
  /** How many bingos each played. */
  readonly bingos: readonly number[];
}

/** By rules: every tile, in the order in which the referee counts through the bag. */
const fullBags = new WeakMap<RuleSet, readonly number[]>();

function fullBag({ rules, kernel }: Engine): readonly number[] {
  let bag = fullBags.get(rules);
  if (!bag) {
    bag = Object.entries(tileCounts(rules.tileSet)).flatMap(([tile, count]) =>
      new Array<number>(count).fill(kernel.codes.codeOf(tile)),
    );
    fullBags.set(rules, bag);
  }
  return bag;
}

/** Fills a rack as the referee would, from a bag that is in its order and stays so. */
function draw(rack: number[], size: number, bag: number[], random: Random): void {
  while (rack.length < size && bag.length > 0) {
    const pick = Math.floor(random() * bag.length);
    rack.push(bag[pick]!);
    for (let at = pick + 1; at < bag.length; at++) bag[at - 1] = bag[at]!;
    bag.pop();
  }
}

function winnersOf(totals: number[], beforeRacks: number[], { ending }: RuleSet): number[] {
  const best = (seats: number[], by: number[]): number[] =>
    seats.filter((seat) => seats.every((other) => by[other]! <= by[seat]!));
  const ahead = best([...totals.keys()], totals);
  return ending.tieBreak === 'none' ? ahead : best(ahead, beforeRacks);
}

/** The engines' kernels, each once, with the first one's rules and an empty board. */
function setUp(engines: readonly Engine[]): Kernel[] {
  const { lexicon, rules } = engines[0]!;
  if (engines.some((engine) => engine.lexicon.fingerprint !== lexicon.fingerprint))
    throw new ValueError("A game's engines must have the same word list.");
  const kernels = [...new Set(engines.map(({ kernel }) => kernel))];
  for (const kernel of kernels) {
    kernel.followRules(rules);
    kernel.grid.show(createBoard(kernel.grid.rows, kernel.grid.cols));
  }
  return kernels;
}

/**
 * The result that `equity` bots would have in a `Game` with that seed and the first engine's rules,
 * found in about half the time, since no referee is asked and no record is kept. It suits long
 * matches, as between two sets of leave values. Call `speedUp()` first.
 *
 * @param engines - One for each seat. One engine may sit in several.
 * @returns Nothing for a game that only the referee can play: by rules with unconnected plays or
 * for other numbers of players, or one so blocked that a bot gives up exchanging.
 * @category Bots
 * @example
 * ```ts
 * import { loadLexicon } from '@tilerack/words-en';
 * const engine = new Engine({ lexicon: await loadLexicon() });
 * playEquityGame([engine, engine], 1)?.scores.length; // => 2
 * ```
 */
export function playEquityGame(engines: readonly Engine[], seed: number): GameResult | undefined {
  checkEngine(engines[0]);
  engines.forEach(checkEngine);
  checkSeed(seed);
  const { rules } = engines[0]!;
  const { rackSize } = rules;
  const seats = engines.length;
  const inOrder = fullBag(engines[0]!);
  const isDealt = seats >= 2 && seats <= rules.maxPlayers && inOrder.length >= seats * rackSize;
  if (!isDealt || !rules.connected) return undefined;
  const kernels = setUp(engines);
  const game = new Playout(kernels[0]!);
  const { racks, scores, bag } = game;
  const zeros = (): number[] => engines.map(() => 0);
  game.deal([], zeros(), inOrder);
  racks.forEach((rack, seat) => draw(rack, rackSize, bag, seededRandom(seed, -1 - seat)));
  const [bingos, exchanges] = [zeros(), zeros()];
  const idle = { passes: 0, scorelessTurns: 0 };

  for (let turn = 0; !game.isOut && idleTurnsLeft(idle, rules, seats) > 0; turn++) {
    const seat = (game.onTurn = turn % seats);
    const { kernel } = engines[seat]!;
    const { moves, rack } = kernel;
    game.findBest(kernel);
    const span = moves.get(0, Field.Span);
    const used = moves.get(0, Field.Used);
    const score = moves.get(0, Field.Score);
    const isExchange = span === Span.None && used !== 0;
    if (isExchange && !mayExchange({ ...idle, rules, scores, exchanges: exchanges[seat]! }))
      return undefined;
    racks[seat] = rack.tilesIn(rack.full ^ used);
    draw(racks[seat], rackSize, bag, seededRandom(seed, turn));
    if (isExchange) {
      bag.push(...rack.tilesIn(used));
      bag.sort((a, b) => inOrder.indexOf(a) - inOrder.indexOf(b));
    } else if (used !== 0) {
      for (const { grid } of kernels)
        grid.place(span, moves.get(0, Field.TilesLow), moves.get(0, Field.TilesHigh));
      if (rack.sizes[used] === rackSize) bingos[seat]!++;
    }
    scores[seat]! += score;
    exchanges[seat] = isExchange ? exchanges[seat]! + 1 : 0;
    idle.passes = used === 0 ? idle.passes + 1 : 0;
    idle.scorelessTurns = score === 0 ? idle.scorelessTurns + 1 : 0;
    game.isOut = racks[seat].length === 0;
  }
  const totals = scores.map((score, seat) => score + game.endingPoints(seat));
  return { scores: totals, winners: winnersOf(totals, scores, rules), bingos };
}
