import { readFileSync } from 'node:fs';
import { Engine, simulate, solveEndgame } from '@tilerack/engine';
import { buildLexicon, parseWordList } from '@tilerack/lexicon';
import { parseCgp, viewOfCgp } from '@tilerack/notation';
import type { SeatView } from '@tilerack/scrabble-utils';
import {
  type Benchmark,
  median,
  processorSeconds,
  referenceData,
  referencePositions,
} from './measure.js';

function enableEngine(): Engine {
  const { words } = parseWordList(readFileSync(referenceData('enable1.txt'), 'utf8'), 'en');
  return new Engine({ lexicon: buildLexicon(words) });
}

function referenceViews(name: string): SeatView[] {
  return referencePositions(name).map(({ cgp }) => viewOfCgp(parseCgp(cgp)));
}

export const moves: Benchmark = {
  method:
    'The reference positions on ENABLE through the library, in processor time. The median of 5 passes.',
  async run(report) {
    const engine = enableEngine();
    const views = referenceViews('moves.jsonl');
    const rate = (ask: (view: SeatView) => unknown): string => {
      const seconds = median(
        Array.from({ length: 5 }, () => processorSeconds(() => views.forEach(ask))),
      );
      return `${(views.length / seconds).toFixed(0)} positions/s`;
    };
    report(
      'every play, scored and sorted',
      rate((view) => engine.moves(view, { sort: 'score' })),
    );
    report(
      'the best move',
      rate((view) => engine.moves(view, { top: 1 })),
    );
    report('building the word table', `${processorSeconds(() => engine.speedUp()).toFixed(2)} s`);
    report(
      'the best move, with it',
      rate((view) => engine.moves(view, { top: 1 })),
    );
  },
};

const SIMULATED = 5;

/** Positions spread evenly through those with a full rack and a bag that two plies cannot empty. */
function simulatedViews(views: readonly SeatView[]): SeatView[] {
  const open = views.filter(({ bagSize }) => bagSize > 21 && bagSize < 80);
  return Array.from(
    { length: SIMULATED },
    (_, i) => open[Math.floor(((i + 0.5) * open.length) / SIMULATED)]!,
  );
}

export const simulation: Benchmark = {
  method: `Two plies after each of 10 candidates, 500 iterations with none dropped, in ${SIMULATED} of those positions; one thread, in processor time.`,
  async run(report) {
    const engine = enableEngine();
    engine.speedUp();
    const views = simulatedViews(referenceViews('moves.jsonl'));
    let plies = 0;
    const seconds = processorSeconds(() => {
      for (const view of views)
        plies += simulate(engine, view, { iterations: 500, keepAll: true }).plies;
    });
    report('simulation', `${(plies / seconds).toFixed(0)} plies/s`);
  },
};

export const endgames: Benchmark = {
  method:
    'The reference endgames on ENABLE, with 60 s allowed for each; one thread, in processor time.',
  async run(report) {
    const engine = enableEngine();
    const positions = referencePositions('endgames.jsonl');
    let solved = 0;
    const times = positions.map(({ cgp, value }) =>
      processorSeconds(() => {
        const result = solveEndgame(engine, viewOfCgp(parseCgp(cgp)), { seconds: 60 });
        if (result.exact && result.value === value) solved++;
      }),
    );
    report('proven at the reference value', `${solved} of ${positions.length}`);
    report('in all', `${times.reduce((sum, time) => sum + time).toFixed(2)} s`);
    report('the slowest', `${Math.max(...times).toFixed(2)} s`);
    if (solved < positions.length) process.exitCode = 1;
  },
};
