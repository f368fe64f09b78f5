import * as tilerack from '@tilerack/engine';
import { parseCgp, viewOfCgp } from '@tilerack/notation';
import { createPlainLayout } from '@tilerack/scoring';
import type { SeatView } from '@tilerack/scrabble-utils';
import { loadLexicon } from '@tilerack/words-en';
import { now, referenceLines, type Request, rules, selfPlayViews, timed } from './setup.js';

const LIMITS = [0.1, 0.5, 2];

/** Both blanks and the best letters on one rack, which then has the most plays. */
function withRichRack(view: SeatView, bagSize: number): SeatView {
  const unseen = Object.fromEntries(
    [...'AEILNRTSDOGUM'.slice(0, 7 + bagSize)].map((tile) => [tile, 1]),
  );
  return {
    ...view,
    rack: { '?': 2, A: 1, E: 1, R: 1, S: 1, T: 1 },
    unseen,
    bagSize,
    tileCounts: [7, 7],
  };
}

/** How far past limits of up to `size` seconds the searches go, in the widest positions that we know. */
export async function timeLimits({ size = 2 }: Request): Promise<void> {
  const lexicon = await loadLexicon();
  const engine = new tilerack.Engine({ lexicon, rules });
  const tiles = rules.tileSet.tiles.map((kind) => ({ ...kind, count: 2 * kind.count }));
  const tileSet = { ...rules.tileSet, tiles, blanks: 4 };
  const layout = createPlainLayout(21, 21);
  const large = new tilerack.Engine({ lexicon, rules: { ...rules, layout, tileSet } });
  for (const each of [engine, large]) each.speedUp();
  const late = selfPlayViews(engine, ({ bagSize }) => bagSize < 30).next().value;
  const wide = selfPlayViews(large, ({ turns }) => turns === 20).next().value;
  const oneInBag = viewOfCgp(parseCgp(referenceLines('faults/one-in-bag.cgp')[0]!), rules);
  const review = (view: SeatView, limits: object, by = engine): unknown => {
    const turn = {
      number: 1,
      player: 0,
      eventIndex: 0,
      view,
      score: 0,
      isBingo: false,
      unknownWords: [],
    };
    return tilerack.analyzeTurn(
      by,
      { ...turn, move: { type: 'pass' }, rack: 'full', fate: 'stood' },
      limits,
    );
  };
  const searches: Record<string, (limits: { seconds: number; now: () => number }) => unknown> = {
    'One in the bag, 100 moves': (limits) =>
      tilerack.solvePreEndgame(engine, oneInBag, { ...limits, candidates: 100 }),
    'Six in the bag, two blanks, 100 moves': (limits) =>
      tilerack.solvePreEndgame(engine, withRichRack(late, 6), { ...limits, candidates: 100 }),
    'Endgame on 21×21, two blanks, 100 moves': (limits) =>
      tilerack.rankEndgameMoves(large, withRichRack(wide, 0), { ...limits, top: 100 }),
    'Simulation on 21×21, 100 moves, 25 plies': (limits) =>
      tilerack.simulate(large, wide, { ...limits, candidates: 100, plies: 25 }),
    'Simulation, six in the bag, two blanks': (limits) =>
      tilerack.simulate(engine, withRichRack(late, 6), {
        ...limits,
        candidates: 100,
        keepAll: true,
      }),
    'Inference on 21×21': (limits) =>
      tilerack.inferLeaves(large, wide, { ...limits, exchanged: 1, racks: 100_000 }),
    'Review on 21×21': (limits) => review(wide, limits, large),
    'Review, three in the bag, two blanks': (limits) => review(withRichRack(late, 3), limits),
    'Master, two in the bag, two blanks': (limits) =>
      tilerack.createBot('master', { engine, ...limits }).chooseMove(withRichRack(late, 2)),
  };
  for (const [name, search] of Object.entries(searches)) {
    // The first run is cold, and its processor time counts the compiler's threads too.
    const [, first] = timed(() => search({ seconds: LIMITS[1]!, now }));
    const figures = LIMITS.filter((seconds) => seconds <= size).map((seconds) => {
      const [, taken] = timed(() => search({ seconds, now }));
      const isLate = taken - seconds > Math.max(0.1, seconds / 10);
      return `${taken.toFixed(2)} s of ${seconds}${isLate ? ' (LATE)' : ''}`;
    });
    console.log(`${name}: ${figures.join(', ')}; at first ${first.toFixed(2)} s of ${LIMITS[1]}`);
  }
}
