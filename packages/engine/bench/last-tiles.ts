import { analyzeTurn, Engine, PreEndgameSearch, solvePreEndgame } from '@tilerack/engine';
import { formatMove, parseCgp, parseMove, viewOfCgp } from '@tilerack/notation';
import type { Move, SeatView } from '@tilerack/scrabble-utils';
import {
  loadEnable,
  now,
  referenceLines,
  type Request,
  rules,
  selfPlayViews,
  sum,
  timed,
} from './setup.js';

const ENDGAME_SECONDS = 4;
const SOLVING_SECONDS = 30;
/** A position is worth solving if the play leaves its maker within this range of the lead. */
const CLOSE_LEAD = { least: 0, most: 50 };

/** Of `size` games' first positions with the bag empty, how many each build proves in 4 s. */
export function endgames({ size = 100, builds }: Request): void {
  const engines = builds.map((build) => new build.Engine({ lexicon: loadEnable(), rules }));
  const views = selfPlayViews(engines[0]!, ({ bagSize }) => bagSize === 0);
  const totals = builds.map(() => ({ proven: 0, secondsOnCommon: 0 }));
  for (let done = 1; done <= size; done++) {
    const view = views.next().value;
    const runs = builds.map((build, i) =>
      timed(() => build.solveEndgame(engines[i]!, view, { seconds: ENDGAME_SECONDS, now })),
    );
    const isCommon = runs.every(([{ exact }]) => exact);
    if (isCommon && new Set(runs.map(([{ value }]) => value)).size > 1)
      throw new Error(`The builds prove different values for endgame ${done}.`);
    runs.forEach(([{ exact }, seconds], i) => {
      totals[i]!.proven += Number(exact);
      totals[i]!.secondsOnCommon += isCommon ? seconds : 0;
    });
    if (done % 10 > 0 && done < size) continue;
    const figures = totals.map((t) => `${t.proven} (${t.secondsOnCommon.toFixed(1)} s)`);
    console.log(
      `Of ${done}, proven (and the time for those that all prove): ${figures.join(', ')}`,
    );
  }
}

/** Solves each reference pre-endgame, spread and all. */
export function preEndgames(): void {
  const engine = new Engine({ lexicon: loadEnable(), rules });
  for (const line of referenceLines('pre-endgames.jsonl')) {
    const { cgp, move, winPercent } = JSON.parse(line) as {
      cgp: string;
      move: string;
      winPercent: number;
    };
    const candidates = [parseMove(move, rules.tileSet)];
    const view = viewOfCgp(parseCgp(cgp), rules);
    const [{ moves, exact }, seconds] = timed(() =>
      solvePreEndgame(engine, view, { candidates, seconds: SOLVING_SECONDS, now }),
    );
    const isRight = exact && Math.abs(100 * moves[0]!.winChance - winPercent) < 0.01;
    console.log(
      `${move}: ${isRight ? 'exact and right' : 'WRONG OR NOT EXACT'} in ${seconds.toFixed(1)} s`,
    );
  }
}

/** The proven win chance of a play, unless it is too hard. */
function solvedChance(
  engine: Engine,
  view: SeatView,
  move: Move,
  seconds: number,
): number | undefined {
  const search = new PreEndgameSearch(engine, view, {
    candidates: [move],
    seconds,
    now,
  });
  while (!search.isDone) {
    search.step();
    const { estimate, winChance } = search.result.moves[0]!;
    if (!estimate || estimate.least === estimate.most) return winChance;
  }
  return undefined;
}

/**
 * For `size` seconds, solves the best bag-emptying play by equity of close positions with 2 to 4 in
 * the bag, and compares the review's default figure. Plays that always win or always lose are left out,
 * and so is one that takes a thirtieth of the time, or 30 s.
 */
export function estimates({ size = 1800 }: Request): void {
  const engine = new Engine({ lexicon: loadEnable(), rules });
  engine.speedUp();
  const errors: number[] = [];
  const counts = { tooHard: 0, decided: 0, stated: 0, held: 0 };
  const end = now() + 1000 * size;
  for (const view of selfPlayViews(engine, ({ bagSize }) => bagSize >= 2 && bagSize <= 4)) {
    if (now() >= end) break;
    const play = engine
      .moves(view)
      .find(({ leave }) => rules.rackSize - leave.length >= view.bagSize);
    const lead = view.scores[0]! - view.scores[1]! + (play?.score ?? Infinity);
    if (!play || lead < CLOSE_LEAD.least || lead > CLOSE_LEAD.most) continue;
    const { move, score } = play;
    const truth = solvedChance(engine, view, move, Math.min(SOLVING_SECONDS, size / 30));
    if (truth === undefined || truth === 0 || truth === 1) {
      counts[truth === undefined ? 'tooHard' : 'decided']++;
      continue;
    }
    const turn = {
      number: 1,
      player: 0,
      eventIndex: 0,
      view,
      move,
      score,
      isBingo: false,
      unknownWords: [],
    };
    const [{ moves }, seconds] = timed(() =>
      analyzeTurn(engine, { ...turn, rack: 'full', fate: 'stood' }),
    );
    const { winChance, winChanceInterval } = moves.find(({ isPlayed }) => isPlayed)!;
    const { low, high } = winChanceInterval ?? { low: winChance, high: winChance };
    errors.push(100 * Math.abs(winChance - truth));
    counts.stated += Number(low < high);
    counts.held += Number(low < high && low <= truth + 1e-9 && truth <= high + 1e-9);
    const [solved, figure, from, to] = [truth, winChance, low, high].map((p) =>
      (100 * p).toFixed(1),
    );
    console.log(
      `${view.bagSize} in the bag, ${formatMove(move)}: ${solved}%; review ${figure} (${from} to ${to}) in ${seconds.toFixed(1)} s`,
    );
  }
  console.log(
    `${errors.length} positions; ${counts.tooHard} more were too hard, and ${counts.decided} decided. ` +
      `Error ${(sum(errors) / errors.length).toFixed(2)} points on average, ${Math.max(...errors).toFixed(1)} at worst. ` +
      `${counts.held} of ${counts.stated} intervals held; the other figures were proven.`,
  );
}
