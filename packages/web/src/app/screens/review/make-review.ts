import { Coach, peopleIn, retriesOf, type Retry } from '@tilerack/coach';
import { formatSave, parseSave, turnsTaken } from '@tilerack/notation';
import type { Game } from '@tilerack/scrabble-utils';
import { AnalysisTree, type JobRun } from '@tilerack/session';
import { ANALYSED, findAnalysis } from '../../services/analysis/kept.js';
import { toReview } from '../../services/analysis/review-ahead.js';
import { coordinates } from '../../services/game/coordinates.js';
import { changePractice, nameInLog } from '../../services/practice/stored-practice.js';
import { database } from '../../services/storage/database.js';
import { findGame } from '../../services/storage/games.js';
import { reviewer } from '../../services/words/computer.js';
import { locale } from '../../text/catalogue.js';
import { game as gameText } from '../../text/en/game.js';
import { phrasebook } from '../../text/en/table.js';
import { followReview, type ReviewProgress } from './review-progress.js';
import type { ShownReview } from './review-view.js';

/** The last review is kept, so that a reload or Back does not wait for it again. */
const KEY = 'review';

async function findSave(id: string): Promise<string | undefined> {
  if (!id.startsWith(ANALYSED)) return (await findGame(id))?.text;
  const kept = findAnalysis(id.slice(ANALYSED.length));
  return kept && formatSave({ game: AnalysisTree.parse(kept.tree).annotated() });
}

async function reviewOf(
  game: Game,
  save: string,
  run: JobRun<ReviewProgress>,
): Promise<ShownReview> {
  const { rules } = game;
  const reviewed = await toReview(game);
  // This script's address changes with the app's version.
  const edition = [import.meta.url, locale.value, reviewed.list.fingerprint, save].join('\n');
  const kept = (await database()
    .then((db) => db.get('cache', KEY))
    .catch(() => undefined)) as { edition: string; value: ShownReview } | undefined;
  if (kept?.edition === edition) return kept.value;

  run.onProgress?.({ done: 0, total: turnsTaken(game).length, ready: 0, costliest: [] });
  const job = { ...reviewed, say: phrasebook, bothCoordinates: true, costliestFirst: true };
  const onProgress = run.onProgress && followReview(reviewed, run.onProgress);
  const review = await new Coach(reviewer()).review(job, { ...run, onProgress });
  const value = { review, design: { layout: rules.layout, tileSet: rules.tileSet } };
  if (!review.interrupted) {
    await database()
      .then((db) => db.put('cache', { edition, value }, KEY))
      .catch(() => undefined);
  }
  return value;
}

/** A review, with its people's costly turns. */
export interface MadeReview extends ShownReview {
  /** Each with its player's name in the practice log. */
  readonly retries: readonly { readonly name: string; readonly retry: Retry }[];
}

/**
 * Reviews a stored game, which counts towards its people's progress, or an analysis's, which was
 * never played. Cancelled, it gives the turns that it has done.
 */
export async function makeReview(id: string, run: JobRun<ReviewProgress>): Promise<MadeReview> {
  const text = await findSave(id);
  if (!text) throw new Error(gameText.missing);
  const save = parseSave(text);
  const shown = await reviewOf(save.game, text, run);
  const reviewed = { ...save, review: shown.review };
  const people = (id.startsWith(ANALYSED) ? [] : peopleIn(save)).map(({ name, seat }) => ({
    name: nameInLog(name),
    seat,
  }));
  changePractice((log) => {
    for (const { name, seat } of people) log.addReview(name, { ...reviewed, seat }, Date.now());
  });
  const retries = people.flatMap(({ name, seat }) =>
    retriesOf(reviewed, seat, coordinates.value).map((retry) => ({ name, retry })),
  );
  return { ...shown, retries };
}
