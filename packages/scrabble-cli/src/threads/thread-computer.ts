import { setTimeout as delay } from 'node:timers/promises';
import type { RankedMove } from '@tilerack/engine';
import type { Action, SeatView } from '@tilerack/scrabble-utils';
import type { Computer } from '../ui/game/computer.js';
import { openWorkerPool, type WorkerPool } from './worker-pool.js';
import type { CommonOptions } from '../load/options.js';
import type { Table } from '../ui/table.js';
import { planBots } from './bot-plan.js';
import { createBotTeam } from './bot-team.js';
import { wordsToAvoid } from './local-computer.js';
import type { Question, ThinkerSetup } from './thinker.js';

/** A bot takes at least so many milliseconds, so that people can follow one move at a time. */
const SHORTEST_TURN = 400;

/** Rejects a question that was given up before its answer came. */
export class Interrupted extends Error {}

/** A computer that thinks on another thread, and can be stopped in the middle of a thought. */
export class ThreadComputer implements Computer {
  readonly #setup: ThinkerSetup;
  readonly #waiting = new Set<(error: Error) => void>();
  #thread: WorkerPool<Question, unknown> | undefined;

  private constructor(setup: ThinkerSetup) {
    this.#setup = setup;
  }

  /** Throws, with the reason, if the engine cannot play this game. */
  static async open(table: Table, options: CommonOptions): Promise<ThreadComputer> {
    const { game, words } = table;
    const plan = await planBots({ ...table, rules: game.rules }, options);
    // Tried here, where a refusal is still a sentence and not a thread's crash.
    createBotTeam(plan);
    const computer = new ThreadComputer({
      plan,
      setup: game.setup,
      avoid: await wordsToAvoid(game, words),
    });
    computer.#start();
    return computer;
  }

  chooseMove(player: number, view: SeatView): Promise<Action> {
    return this.#ask({ player, view }, SHORTEST_TURN);
  }

  hints(player: number, view: SeatView, top: number): Promise<RankedMove[]> {
    return this.#ask({ player, view, top }, 0);
  }

  /** Gives up every open question. A search cannot be asked to stop, so its thread is ended. */
  interrupt(): void {
    if (this.#waiting.size > 0) this.close();
  }

  /** Ends the thread. Another question would start a new one. */
  close(): void {
    for (const reject of this.#waiting) reject(new Interrupted());
    this.#waiting.clear();
    this.#thread?.close().catch(() => undefined);
    this.#thread = undefined;
  }

  #start(): WorkerPool<Question, unknown> {
    return (this.#thread ??= openWorkerPool('computer', this.#setup, 1));
  }

  #ask<Answer>(question: Question, leastTime: number): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      void Promise.all([this.#start().run(question), delay(leastTime, 0, { ref: false })])
        .finally(() => this.#waiting.delete(reject))
        .then(([answer]) => resolve(answer as Answer), reject);
    });
  }
}
