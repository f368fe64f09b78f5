// What there is to see while a review is being made.
import type { Game, WordListId } from '@tilerack/scrabble-utils';
import {
  type AnalysisProgress,
  buildReview,
  type JobCount,
  type ReviewTurn,
} from '@tilerack/session';
import type { JSX } from 'preact';
import { writtenMove } from '../../services/game/notation.js';
import { common } from '../../text/en/common.js';
import { review as text } from '../../text/en/review.js';
import { phrasebook } from '../../text/en/table.js';

export interface ReviewProgress extends JobCount {
  /** How many turns from the start are graded. A review that is stopped shows only those. */
  readonly ready: number;
  /** Of the turns graded so far, costliest first. */
  readonly costliest: readonly (ReviewTurn & { readonly name: string })[];
}

const SHOWN = 3;

/** Makes the listener to an analysis, which words each loss as it comes. */
export function followReview(
  { game, list }: { game: Game; list: WordListId },
  report: (progress: ReviewProgress) => void,
): (progress: AnalysisProgress) => void {
  let costliest: ReviewProgress['costliest'] = [];
  const graded = new Set<number>();
  let ready = 0;
  return ({ done, total, turn }) => {
    graded.add(turn.number);
    while (graded.has(ready + 1)) ready++;
    if (turn.equityLost + turn.winChanceLost > 0) {
      const [worded] = buildReview(game, { turns: [turn], players: [] }, list, phrasebook).turns;
      costliest = [...costliest, { ...worded!, name: game.setup.players[turn.player]! }]
        .sort((a, b) => b.winPercentLost - a.winPercentLost || b.equityLost - a.equityLost)
        .slice(0, SHOWN);
    }
    report({ done, total, ready, costliest });
  };
}

/** It names no better move, as the player may want to try the turn again. */
export function Progress(props: ReviewProgress & { stop: () => void }): JSX.Element {
  const { done, total, ready, costliest, stop } = props;
  return (
    <main class="interlude reviewing">
      <div class="spinner" />
      <h1>{text.working}</h1>
      <progress aria-label={text.title} value={done} max={total} />
      <p class="soft">{text.progress(done, total)}</p>
      <button onClick={stop}>{ready > 0 ? text.stop(ready) : common.cancel}</button>
      <section>
        {costliest.length > 0 && <h2>{text.costliestSoFar}</h2>}
        {costliest.map(({ turn, name, played, verdict }) => (
          <p>
            {text.turnNumber(turn)} · <bdi>{name}</bdi> · <b>{writtenMove(played.label)}</b>
            <small class="soft">{verdict}</small>
          </p>
        ))}
      </section>
    </main>
  );
}
