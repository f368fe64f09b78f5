import type { AnalysisOptions, AnalyzedTurn, GameTurn, TurnAnalysis } from '@tilerack/engine';
import type { SharedEngine } from '../../threads/engine-threads.js';
import { startProgress } from '../../terminal/progress.js';
import { untilInterrupted } from '../../terminal/until-interrupted.js';
import { openWorkerPool } from '../../threads/worker-pool.js';

/** What a worker is asked. */
export interface TurnTask {
  readonly turn: GameTurn;
  readonly options: AnalysisOptions;
}

/** Analyses turns on worker threads. After Ctrl-C it gives those before the first unfinished one. */
export async function runAnalysis(
  turns: readonly GameTurn[],
  options: AnalysisOptions,
  { shared, threads }: { shared: SharedEngine; threads: number },
): Promise<AnalyzedTurn[]> {
  const pool = openWorkerPool<TurnTask, TurnAnalysis>('analyze', shared, threads);
  const progress = startProgress('Analysing');
  const results: (AnalyzedTurn | undefined)[] = turns.map(() => undefined);
  let next = 0;
  let done = 0;
  let isWanted = true;
  const keepOneBusy = async (): Promise<void> => {
    while (isWanted && next < turns.length) {
      const index = next++;
      const turn = turns[index]!;
      results[index] = { ...turn, ...(await pool.run({ turn, options })) };
      if (isWanted) progress.update(++done / turns.length, `${done} of ${turns.length} turns`);
    }
  };
  try {
    await untilInterrupted(Promise.all(Array.from({ length: threads }, keepOneBusy)));
  } finally {
    isWanted = false;
    progress.finish();
    await pool.close();
  }
  const unfinished = results.indexOf(undefined);
  return results.slice(0, unfinished < 0 ? undefined : unfinished) as AnalyzedTurn[];
}
