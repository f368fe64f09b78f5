// What the benchmarks share: a clock, word lists, and positions from self-play.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as current from '@tilerack/engine';
import { buildLexicon, type Lexicon } from '@tilerack/lexicon';
import { Game, type SeatView, TOURNAMENT_RULES } from '@tilerack/scrabble-utils';
import { processorMilliseconds } from '../training/report.js';

export type Build = typeof current;

/** What a benchmark is asked for. */
export interface Request {
  /** How many positions, games or seconds; each benchmark says which, and has its own default. */
  readonly size: number | undefined;
  /** The first deal of a match. */
  readonly seed: number | undefined;
  /** This checkout's engine, then any other to compare it with. */
  readonly builds: readonly Build[];
}

export const rules = TOURNAMENT_RULES;

/** Processor time in milliseconds, so that a busy machine does not change the figures. */
export const now = processorMilliseconds;

export function timed<Result>(work: () => Result): [result: Result, seconds: number] {
  const start = now();
  const result = work();
  return [result, (now() - start) / 1000];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

/** A path in the reference data: in `TILERACK_DATA`, or in `shared/data` beside the checkout. */
export function referencePath(name: string): string {
  const beside = fileURLToPath(new URL('../../../../shared/data', import.meta.url));
  const path = join(process.env.TILERACK_DATA ?? beside, name);
  if (!existsSync(path)) throw new Error(`This needs ${path}. Set TILERACK_DATA to its folder.`);
  return path;
}

export function referenceLines(name: string): string[] {
  return readFileSync(referencePath(name), 'utf8').trim().split(/\r?\n/);
}

let enable: Lexicon | undefined;

export function loadEnable(): Lexicon {
  return (enable ??= buildLexicon(referenceLines('enable1.txt').filter((w) => w.length <= 15)));
}

/** From each game of best equity, seed after seed, the first position that is wanted. */
export function* selfPlayViews(
  engine: current.Engine,
  isWanted: (view: SeatView) => boolean,
): Generator<SeatView, never> {
  const bot = current.createBot('equity', { engine });
  for (let seed = 1; ; seed++) {
    const game = new Game({
      rules: engine.rules,
      players: ['A', 'B'],
      words: engine.lexicon,
      seed,
    });
    while (!game.position.ending && !isWanted(game.view())) game.move(bot.chooseMove(game.view()));
    if (!game.position.ending) yield game.view();
  }
}
