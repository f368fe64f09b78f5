// The positions that a master is judged on: those of seeded self-play that either side could still win.
import { Game, type SeatView } from '@tilerack/scrabble-utils';
import { createBot } from '../src/bots/bot.js';
import type { Engine } from '../src/engine.js';
import { solveEndgame } from '../src/endgame/solve.js';
import { canJudgePlayouts } from '../src/evaluation/playouts.js';
import { winChance } from '../src/simulation/win-chance.js';
import { spreadIn } from '../src/turn-rules.js';

/** A phase has the positions with at least `bagSize` tiles in the bag, and takes one in `every`. */
export const PHASES = [
  { name: '40+', bagSize: 40, every: 16 },
  { name: '14-39', bagSize: 14, every: 6 },
  { name: '7-13', bagSize: 7, every: 1 },
  { name: '3-6', bagSize: 3, every: 1 },
  { name: '1-2', bagSize: 1, every: 1 },
  { name: '0', bagSize: 0, every: 2 },
] as const;

export type Phase = (typeof PHASES)[number];

export interface SuitePosition {
  /** Names it in the file of results, and seeds its playouts. */
  readonly id: number;
  readonly phase: Phase;
  readonly view: SeatView;
}

const MOST_TURNS = 100;
/** A game is decided where a side's chance is under this, or an endgame's first estimate this far from a tie. */
const DECIDED = { chance: 0.08, points: 15 };

function isUndecided(engine: Engine, view: SeatView): boolean {
  const spread = spreadIn(view);
  if (view.bagSize === 0)
    return Math.abs(spread + solveEndgame(engine, view, { maxNodes: 1 }).value) <= DECIDED.points;
  const chance = winChance(spread, view.bagSize + view.rules.rackSize);
  return canJudgePlayouts(view) && Math.min(chance, 1 - chance) >= DECIDED.chance;
}

/** From the games of best equity with seeds from 1. */
export function* suitePositions(engine: Engine, games: number): Generator<SuitePosition> {
  const { rules, lexicon } = engine;
  const bot = createBot('equity', { engine });
  const met = new Map<Phase, number>();
  for (let seed = 1; seed <= games; seed++) {
    const game = new Game({ rules, players: ['A', 'B'], words: lexicon, seed });
    for (; !game.isOver && !game.view().playHasStopped; game.move(bot.chooseMove(game.view()))) {
      const view = game.view();
      if (!isUndecided(engine, view)) continue;
      const phase = PHASES.find(({ bagSize }) => view.bagSize >= bagSize)!;
      met.set(phase, (met.get(phase) ?? 0) + 1);
      if (met.get(phase)! % phase.every === 0)
        yield { id: seed * MOST_TURNS + view.turns, phase, view };
    }
  }
}
