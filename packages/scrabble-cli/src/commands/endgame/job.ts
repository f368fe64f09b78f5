import { BroadcastChannel } from 'node:worker_threads';
import {
  type EndgameResult,
  Engine,
  type EngineOptions,
  type PreEndgameResult,
  rankEndgameMoves,
  solvePreEndgame,
} from '@tilerack/engine';
import { Lexicon, type LexiconParts } from '@tilerack/lexicon';
import type { SeatView } from '@tilerack/scrabble-utils';
import { isUserError } from '../../files/errors.js';

/** A position to solve. It can be posted to a worker. */
export interface EndgameJob extends Omit<EngineOptions, 'lexicon'> {
  readonly lexicon: LexiconParts;
  readonly view: SeatView;
  readonly seconds: number;
  readonly top: number | undefined;
}

/** With the bag empty, the best moves' lines; with a tile in it, how the candidates fare. */
export type Solution = EndgameResult[] | PreEndgameResult;

/** An error loses its kind on the way from a worker, so a position's fault travels as a value. */
export type Answer = Solution | { readonly refusal: string };

/** A job, with the ways in which another thread follows and stops it. */
export interface WatchedJob extends EndgameJob {
  /** The name of the channel that hears each solution so far. */
  readonly channel: string;
  /** Shared memory, set to 1 to end the search. */
  readonly stop: Int32Array;
}

const TABLE_MEGABYTES = 64;

/** Solves a position on this thread. */
export function runJob({
  lexicon,
  rules,
  leaves,
  view,
  seconds,
  top,
  ...watch
}: WatchedJob): Answer {
  const engine = new Engine({ lexicon: new Lexicon(lexicon), rules, leaves });
  const channel = new BroadcastChannel(watch.channel);
  const options = {
    seconds,
    tableMegabytes: TABLE_MEGABYTES,
    shouldStop: () => Atomics.load(watch.stop, 0) === 1,
    onProgress: (solution: Solution) => channel.postMessage(solution),
  };
  try {
    return view.bagSize === 1
      ? solvePreEndgame(engine, view, { ...options, candidates: top })
      : rankEndgameMoves(engine, view, { ...options, top: top ?? 1 });
  } catch (error) {
    if (isUserError(error)) return { refusal: error.message };
    throw error;
  } finally {
    channel.close();
  }
}
