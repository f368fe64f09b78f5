import type { Leaves } from '@tilerack/engine';
import type { RuleSet } from '@tilerack/scrabble-utils';
import { type Computer, connectComputer, openCalls } from '@tilerack/session';
import type { WordData } from './word-data.js';
import { runWordJob } from './word-jobs.js';
import { loadWords, type WordSetup } from './words.js';

/** The worker asks the page for its words, so that they are downloaded and built only once. */
export interface PageJobs {
  wordsFor(setup: WordSetup): Promise<WordData>;
  leavesFor(rules: RuleSet): Promise<Leaves | undefined>;
}

const jobs: PageJobs = {
  wordsFor: async (setup) => (await loadWords(setup)).data,
  leavesFor: (rules) => runWordJob('leaves', rules),
};

function startWorker(): Worker {
  const worker = new Worker(new URL('./computer.worker.ts', import.meta.url), { type: 'module' });
  openCalls(worker, 'page', jobs);
  return worker;
}

let connected: Computer | undefined;

/** The app's computer, in a worker. It finds a job's words from the job's set-up. */
export const computer = (): Computer => (connected ??= connectComputer(startWorker));

/** Each has its own words and tables, some 70 MB. A phone's other cores are mostly slow ones. */
const REVIEWERS = { most: 3, coresEach: 2, idleSeconds: 60 };
let reviewing: Computer | undefined;

/** The computer that reviews games. With cores to spare it has several workers of its own. */
export function reviewer(): Computer {
  const { most, coresEach, idleSeconds } = REVIEWERS;
  const workers = Math.min(most, Math.floor(navigator.hardwareConcurrency / coresEach));
  return (reviewing ??=
    workers > 1 ? connectComputer(startWorker, workers, idleSeconds) : computer());
}
